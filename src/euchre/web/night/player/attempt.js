// Doing what a button asks, and saying why if it cannot be done.

import { element } from "../../ui/dom.js";

/** @type {WeakSet<HTMLElement>} */
const waiting = new WeakSet();

export function troubleLine() {
  return element("p", { class: "error", role: "alert" });
}

/**
 * A second press is ignored until the first is answered.
 * @param {HTMLElement} trouble where a failure's message goes
 * @param {() => unknown} action
 */
export async function attempt(trouble, action) {
  if (waiting.has(trouble)) return;
  waiting.add(trouble);
  trouble.textContent = "";
  try {
    await action();
  } catch (error) {
    trouble.textContent = /** @type {Error} */ (error).message;
    trouble.scrollIntoView({ block: "nearest" });
  }
  waiting.delete(trouble);
}
