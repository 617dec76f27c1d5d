// The one modal dialog, which shows one thing at a time.

import { all, button, element, paragraph } from "./dom.js";
import { attempt, errorLine } from "./forms.js";

/** @import { Child } from "./dom.js" */

const dialog = element("dialog", { class: "framed", "aria-labelledby": "dialog-title" });
document.body.append(dialog);

/** Aborted when the contents on show are closed or replaced. */
let contents = new AbortController();
/** @type {Set<(isOpen: boolean) => void>} */
const listeners = new Set();

dialog.addEventListener("close", () => {
  // The event comes late, and by then the dialog may have been opened again.
  if (dialog.open) return;
  contents.abort();
  dialog.replaceChildren();
  for (const listener of listeners) listener(false);
});

// The contents cover the whole dialog, so a click on the element itself is on its backdrop.
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog) dialog.close();
});

/**
 * Opens the dialog, or replaces what it is showing.
 * @param {object} parts
 * @param {string} [parts.name] for `openDialogName`, and for styles as `data-name`
 * @param {string} parts.title
 * @param {Child[]} parts.body
 * @param {HTMLElement} [parts.footer]
 * @returns {{signal: AbortSignal, close: () => void}} `signal` is aborted when these contents
 *   leave the screen, after which `close` does nothing
 */
export function showDialog({ name = "", title, body, footer }) {
  contents.abort();
  contents = new AbortController();
  dialog.dataset.name = name;
  dialog.replaceChildren(
    element(
      "div",
      { class: "spread dialog-head" },
      element("h2", { id: "dialog-title" }, title),
      // Safari would pass over a button, and draw the focus ring around the whole body.
      button({ autofocus: "" }, closeDialog, "Close"),
    ),
    // The body can take the focus so that the keyboard can scroll it.
    element("div", { class: "stack dialog-body", tabindex: "0" }, ...body),
    footer ?? "",
  );
  if (dialog.open) {
    all("button", dialog)[0].focus();
  } else {
    dialog.showModal();
    for (const listener of listeners) listener(true);
  }
  const { signal } = contents;
  return { signal, close: () => void (signal.aborted || closeDialog()) };
}

/**
 * Asks before doing something that cannot be taken back.
 * @param {object} question
 * @param {string} [question.name]
 * @param {string} question.title
 * @param {string[]} question.consequences a paragraph each
 * @param {string} question.confirm the label of the button that goes ahead
 * @param {string} [question.cancel] the label of a button that only closes the dialog
 * @param {"primary" | "danger"} [question.look] of the button that goes ahead
 * @param {() => unknown} onConfirm if it fails, the dialog stays open and shows why
 */
export function showConfirmation(
  { name, title, consequences, confirm, cancel, look = "primary" },
  onConfirm,
) {
  const error = errorLine();
  const goAhead = async () => (await attempt(error, onConfirm)) && shown.close();
  const body = [
    ...consequences.map((words) => paragraph(words)),
    error,
    button({ class: `button ${look}` }, goAhead, confirm),
    cancel && button({}, closeDialog, cancel),
  ];
  const shown = showDialog({ name, title, body });
}

/**
 * A button that closes the dialog and then acts.
 * @type {typeof button}
 */
export const closingButton = (attributes, onPress, ...children) => {
  const press = () => {
    closeDialog();
    onPress();
  };
  return button(attributes, press, ...children);
};

export function closeDialog() {
  dialog.close();
}

export function openDialogName() {
  return dialog.open ? dialog.dataset.name : undefined;
}

/** @param {(isOpen: boolean) => void} listener called whenever the dialog opens or closes */
export function onDialogToggle(listener) {
  listeners.add(listener);
}
