// The small controls that the organiser's pages are made of.

import { element } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [note]
 */
export function field(label, control, note) {
  return element("label", { class: "field" }, label, control, note && aside(note));
}

/**
 * @param {HTMLInputElement} input a checkbox or a radio button
 * @param {string} name
 * @param {string} [note]
 */
export function choice(input, name, note) {
  const words = element("span", {}, element("b", {}, name), " ", note && aside(note));
  return element("label", { class: "choice" }, input, words);
}

/**
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
export function checkbox(checked, choose) {
  const input = element("input", { type: "checkbox" });
  input.checked = checked;
  input.addEventListener("change", () => choose(input.checked));
  return input;
}

/** @param {string} words */
export function aside(words) {
  return element("span", { class: "aside" }, words);
}

/** @param {...Child} words */
export function paragraph(...words) {
  return element("p", {}, ...words);
}

/**
 * Details on request.
 * @param {string} summary
 * @param {...Child} contents
 */
export function fold(summary, ...contents) {
  return element("details", { class: "more" }, element("summary", {}, summary), ...contents);
}

/**
 * A form that is sent once at a time. A refusal is shown by its button, and what was typed stays.
 * @param {string} verb
 * @param {() => unknown} submit may fail with an Error whose message is shown
 * @param {Child[]} [fields]
 * @param {"primary" | "quiet"} [look]
 */
export function actionForm(verb, submit, fields = [], look = "primary") {
  const trouble = element("p", { class: "error", role: "alert" });
  const sender = element("button", { class: `button ${look}`, "data-key": verb }, verb);
  const form = element("form", { class: "action" }, ...fields, trouble, sender);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (sender.ariaDisabled) return;
    sender.ariaDisabled = "true";
    trouble.textContent = "";
    try {
      await submit();
    } catch (error) {
      trouble.textContent = /** @type {Error} */ (error).message;
      trouble.scrollIntoView({ block: "nearest" });
    }
    sender.ariaDisabled = null;
  });
  // The browser cannot point at a wrong field while it is folded away.
  const unfold = (/** @type {Event} */ { target }) =>
    /** @type {Element} */ (target).closest("details")?.setAttribute("open", "");
  form.addEventListener("invalid", unfold, { capture: true });
  return form;
}

/**
 * Buttons, one above another on a phone.
 * @param {...Child} buttons
 */
export function stack(...buttons) {
  return element("div", { class: "button-grid" }, ...buttons);
}
