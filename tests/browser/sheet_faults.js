// Runs in a reading page, and gives a line for each thing that is too wide, too small or broken.
() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const isShown = (each) => each.checkVisibility() && !each.closest(".sr-only, svg");
  const all = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  const name = (each) => `${each.localName} "${each.textContent.trim().slice(0, 20)}"`;
  const faults = [];

  for (const each of [document.documentElement, ...all(".sheet, .dialog-body, .button, .panel")]) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`too wide: ${name(each)}`);
  }
  for (const each of all(".button, button, summary, select")) {
    const { width, height } = each.getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`too small to tap: ${name(each)}`);
  }
  const range = document.createRange();
  for (const each of all("*")) {
    for (const text of [...each.childNodes].filter((node) => node instanceof Text)) {
      for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
        if (lines.size > 1) faults.push(`broken word: ${word} in ${name(each)}`);
      }
    }
  }
  return faults;
};
