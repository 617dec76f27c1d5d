// The one modal dialog. While it is open, the computer players at a solo table wait.

import { all, button, element } from "../dom.js";
import { hold } from "../table.js";

/** @import { Child } from "../dom.js" */

const dialog = element("dialog", { "aria-labelledby": "dialog-title" });
document.body.append(dialog);

let contents = new AbortController();

dialog.addEventListener("close", () => {
  // The event comes late, and by then another dialog may be showing.
  if (dialog.open) return;
  contents.abort();
  dialog.replaceChildren();
  hold(false);
});

// Only the backdrop belongs to the dialog itself; its contents cover the rest.
dialog.addEventListener("click", ({ target, detail }) => {
  const isSecondTap = detail > 1;
  if (target === dialog && !isSecondTap) dialog.close();
});

/**
 * Takes the place of any dialog that is open.
 * @param {{name: string, title: string, body: Child[], footer?: HTMLElement}} parts
 * @returns {AbortSignal} aborted when these contents leave the screen
 */
export function showDialog({ name, title, body, footer }) {
  contents.abort();
  contents = new AbortController();
  dialog.dataset.name = name;
  dialog.replaceChildren(
    element(
      "div",
      { class: "dialog-head" },
      element("h2", { id: "dialog-title" }, title),
      button({}, closeDialog, "Close"),
    ),
    // It can take the focus so that the keyboard can scroll it.
    element("div", { class: "dialog-body", tabindex: "0" }, ...body),
    footer ?? "",
  );
  if (dialog.open) all("button", dialog)[0].focus();
  else dialog.showModal();
  hold(true);
  return contents.signal;
}

export function closeDialog() {
  dialog.close();
}

export function openDialogName() {
  return dialog.open ? dialog.dataset.name : undefined;
}
