// An address to pass on: shown in full, with ways to copy and share it.

import { button, element } from "../dom.js";

const NOTE_MS = 2500;

/** @param {string} label */
export function linkField(label) {
  const input = element("input", { type: "text", readonly: "" });
  input.addEventListener("click", () => input.select());
  const copier = button({ "aria-live": "polite" }, copy, "Copy");
  const trouble = element("p", { class: "trouble", "aria-live": "polite" });

  async function copy() {
    const isCopied = await copyFrom(input);
    trouble.textContent = isCopied
      ? ""
      : "This browser would not copy it. Press and hold the link.";
    if (!isCopied) return;
    copier.textContent = "Copied";
    setTimeout(() => copier.replaceChildren("Copy"), NOTE_MS);
  }

  // Closing the share sheet counts as a failure, and needs no message.
  const share = () => navigator.share({ title: "Euchre", url: input.value }).catch(() => {});
  const field = element(
    "div",
    { class: "line" },
    element("label", {}, element("b", {}, label), input),
    copier,
    "share" in navigator && button({}, share, "Share"),
    trouble,
  );
  return { element: field, input };
}

/**
 * Plain HTTP has no clipboard API, but a selection can still be copied there.
 * @param {HTMLInputElement} input
 */
async function copyFrom(input) {
  input.select();
  input.setSelectionRange(0, input.value.length);
  if (document.execCommand("copy")) return true;
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    return false;
  }
}
