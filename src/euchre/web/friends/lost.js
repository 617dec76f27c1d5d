// The page for an invitation that leads nowhere.

import { closeDialog } from "../ui/dialog.js";
import { byId, element } from "../ui/dom.js";
import { recall, remember } from "../ui/player.js";
import { codeForm } from "./forms.js";

/** @param {string} table the code in the address */
export function showNoTable(table) {
  if (recall("table") === table) remember("table", "");
  closeDialog();
  const why = "The link may have been cut short, or the table cleared away. Ask for it again.";
  const camp = byId("camp");
  camp.classList.add("lost");
  camp.append(
    element(
      "section",
      { id: "lost", class: "sheet" },
      element("h2", {}, "There is no such table"),
      element("p", {}, why),
      codeForm(),
      element("a", { class: "button", href: "./" }, "Play against the computer"),
    ),
  );
}
