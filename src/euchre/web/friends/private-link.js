// The link that carries a player to another device: making one, and arriving by one.

import { onArrival, send } from "../table.js";
import { openDialogName, showDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { linkField } from "../ui/forms.js";
import { inviteAddress } from "./invitation.js";
import { ask } from "./members.js";

/** @type {string | null} */
let token = null;

/** The token leaves the address at once, so that it is neither kept in history nor shared. */
export function takeToken() {
  token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (token === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  resume();
}

function resume() {
  if (token && send({ type: "resume", token })) token = null;
}

addEventListener("hashchange", takeToken);
onArrival((message) => {
  resume();
  if (message.type === "link" && openDialogName() === "menu") showPrivateLink(message.token);
});

export function askForPrivateLink() {
  ask({ type: "link" });
}

/** @param {string} secret */
function showPrivateLink(secret) {
  const field = linkField("Private link");
  field.input.value = `${inviteAddress()}#seat=${secret}`;
  showDialog({
    name: "private-link",
    title: "Move to another device",
    body: [
      element("p", {}, "Open this link on your other phone, tablet or computer to play there."),
      field.element,
      element("p", { class: "notice" }, "Keep it to yourself: whoever opens it sees your cards."),
    ],
  });
}
