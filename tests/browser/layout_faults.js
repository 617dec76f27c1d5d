// Run in the page: a line for everything that is too small, cut off, or lying on something else.
() => {
  const APART = `#sign, #contract, #message, #breakdown, #tally, #choices button, .tool,
    #hand, .seat .plate, .bubble, .seat .portrait, .upcard, .shown, .trick .card,
    #offer-guide, #offer-comfort, #daily, #practice-label, #watching, #start, #lobby-title, #lobby :is(.portrait, .plate, .sit, .partners-note)`;
  const OVERLAP_ALLOWED = 4;
  const isShown = (each) => each.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const box = (each) => each.getBoundingClientRect();
  const name = (each) => `${each.id || each.className} "${each.textContent.trim().slice(0, 20)}"`;
  const faults = [];
  // The page refits its message on this, which has yet to fire after a change of size or font.
  dispatchEvent(new Event("resize"));

  for (const each of all("button, a, input")) {
    if (Math.min(box(each).width, box(each).height) < 44) faults.push(`small: ${name(each)}`);
  }
  for (const each of all("[data-card]")) {
    if (each.offsetWidth < 56) faults.push(`small card: ${each.dataset.card}`);
  }
  for (const each of all("body :not(svg, svg *)")) {
    if (Number.parseFloat(getComputedStyle(each).fontSize) < 16) faults.push(`tiny: ${name(each)}`);
  }
  for (const each of all("html, #message, #breakdown, #choices, #tools, #contract")) {
    const spill = Math.max(
      each.scrollHeight - each.clientHeight,
      each.scrollWidth - each.clientWidth,
    );
    if (spill > 2) faults.push(`overflows: ${name(each)}`);
  }
  for (const each of all("#lobby, .dialog-body")) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`too wide: ${name(each)}`);
  }
  for (const each of all(".name")) {
    const isShort = each.textContent.length <= "Hollis".length;
    if (isShort && each.scrollWidth > each.clientWidth + 1) faults.push(`cut: ${name(each)}`);
  }
  for (const each of all(`${APART}, #hand .card, dialog`)) {
    const { left, top, right, bottom } = box(each);
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1) {
      faults.push(`off screen: ${name(each)}`);
    }
  }
  const parts = all(APART);
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1)) {
      const [a, b] = [box(one), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > OVERLAP_ALLOWED) faults.push(`${name(one)} on ${name(other)}`);
    }
  }
  return faults;
};
