// The way from the solo table to a table of friends.

import { request } from "../ui/api.js";
import { showDialog } from "../ui/dialog.js";
import { all, button, element, loadStyles } from "../ui/dom.js";
import { recall } from "../ui/player.js";
import { codeForm, goToTable, nameForm } from "./forms.js";

await loadStyles("friends/styles/forms.css");

export function showStart() {
  /** @type {string | undefined} A second tap while the page loads must not open a second table. */
  let opened;
  const form = nameForm(async (name) => {
    opened ??= (await request("POST", "api/tables", { name })).table;
    if (opened) goToTable(opened);
  });
  const last = recall("table");
  ask("Play with friends", [
    element("p", {}, "You get a table of your own, and a link to send to your friends."),
    form,
    element(
      "div",
      { class: "asides" },
      button({ class: "link-button" }, showCode, "I have a code"),
      last && element("a", { class: "link-button", href: `t/${last}` }, "Back to my last table"),
    ),
  ]);
}

function showCode() {
  const words = "Type the code that your friend read out, or paste their link.";
  ask("Find a table", [element("p", {}, words), codeForm()]);
}

/**
 * @param {string} title
 * @param {HTMLElement[]} body
 */
function ask(title, body) {
  showDialog({ name: "start", title, body });
  all("dialog input")[0].focus();
}
