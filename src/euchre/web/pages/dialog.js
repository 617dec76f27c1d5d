// A modal dialog for every page but the table. Its look is dialog.css.

import { button, element } from "../dom.js";

/**
 * @param {string} title
 * @param {...Node} body
 */
export function showDialog(title, ...body) {
  const head = element(
    "div",
    { class: "dialog-head" },
    element("h2", { id: "dialog-title" }, title),
    button({ class: "button quiet" }, () => dialog.close(), "Close"),
  );
  const contents = element("div", { class: "dialog-body" }, head, ...body);
  const dialog = element("dialog", { "aria-labelledby": "dialog-title" }, contents);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", ({ target, detail }) => {
    const isSecondTap = detail > 1;
    if (target === dialog && !isSecondTap) dialog.close();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
