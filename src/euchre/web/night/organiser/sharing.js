// The night's other pages, its invitation, and the organiser's private link.

import { request } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { byId, element, fill } from "../../ui/dom.js";
import { linkField } from "../../ui/forms.js";
import { recall } from "../../ui/player.js";
import { paragraph, stack } from "./controls.js";
import { code, opener, pageLink } from "./night.js";

/** @import { Invitation } from "../../protocol.js" */
/** @import { NightView } from "../protocol.js" */

/** @param {NightView} view */
export function drawSharing({ you }) {
  fill(byId("sharing"), you.player, () => [
    stack(
      opener("Invite the players", showInvitation),
      pageLink("/print", "Print charts, cards or a poster"),
      pageLink("/screen", "Open the big screen"),
      pageLink("", you.player === null ? "Play in it yourself" : "Go to your own table"),
      opener("Your private link", showPrivateLink),
    ),
  ]);
}

export function showInvitation() {
  showWithInvitation("Invite the players", ({ link, code: spoken, qr, notice }) => [
    element("p", { class: "error" }, notice),
    element("img", { class: "qr", src: qr, alt: "QR code of the players’ link" }),
    paragraph("They point a phone’s camera at this, or open the link."),
    filledLink("Players’ link", link),
    paragraph("The night’s code is ", element("b", { translate: "no" }, spoken), "."),
  ]);
}

export function showPrivateLink() {
  const key = recall(`night ${code}`) || location.hash.slice(1);
  const lost = "This browser can run the night, but no longer has the link that it came by.";
  const words =
    "Send this to yourself, so that you can carry on from another phone or computer. " +
    "Whoever has it can change any score.";
  showWithInvitation("Your private link", ({ link }) =>
    key ? [paragraph(words), filledLink("Private link", `${link}/run#${key}`)] : [paragraph(lost)],
  );
}

/**
 * The server knows the address that other devices can reach, which this page's may not be.
 * @param {string} title
 * @param {(invitation: Invitation) => HTMLElement[]} build
 */
function showWithInvitation(title, build) {
  const body = element("div", { class: "stack" });
  showDialog({ title, body: [body] });
  request("GET", `api/nights/${code}/invitation`).then(
    (invitation) => body.append(...build(invitation)),
    (error) => body.append(element("p", { class: "error", role: "alert" }, error.message)),
  );
}

/**
 * @param {string} label
 * @param {string} address
 */
function filledLink(label, address) {
  const link = linkField(label);
  link.input.value = address;
  return link.element;
}
