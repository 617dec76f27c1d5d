// Making the words in a box as large as the box allows.

import { fill } from "../../ui/dom.js";

/** In rem, which on this page grows with the screen. */
const LARGEST = 1.8;
const SMALLEST = 0.55;
const STEP = 0.05;

/**
 * @param {HTMLElement} box
 * @param {HTMLElement[]} parts
 */
export function showFitted(box, parts) {
  const markup = parts.map((part) => part.outerHTML);
  fill(box, markup, () => parts);
  fit(box);
}

/** @param {HTMLElement} box */
export function fit(box) {
  for (let size = LARGEST; size >= SMALLEST; size -= STEP) {
    box.style.setProperty("--fitted", `${size}rem`);
    if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) return;
  }
}
