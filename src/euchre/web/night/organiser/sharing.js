// The night's other pages, its invitation, and the organiser's private link.

import { findControls, hosting, qrCode } from "../../hosting/controls.js";
import { request } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { button, buttonGroup, byId, element, fill, paragraph } from "../../ui/dom.js";
import { actionForm, linkField, whenLoaded } from "../../ui/forms.js";
import { fetchInvitation, nightCode } from "../client.js";
import { loadedOnTap } from "../on-demand.js";
import { pageLink } from "./buttons.js";
import { changeKey, sendKey } from "./key.js";

/** @import { Invitation } from "../../protocol/http.js" */
/** @import { NightView } from "../../protocol/nights.js" */

hosting.destination = { path: `n/${nightCode}`, qr: `api/nights/${nightCode}/qr.svg` };
findControls(request);

/** @param {NightView} view */
export function drawSharing({ you }) {
  fill(byId("sharing"), you.player, () => [
    buttonGroup(
      button({}, showInvitation, "Invite the players"),
      pageLink("/print", "Print charts, cards or a poster"),
      pageLink("/screen", "Open the big screen"),
      pageLink("", you.player === null ? "Play in it yourself" : "Go to your own table"),
      button({}, showPrivateLink, "Your private link"),
    ),
  ]);
}

export function showInvitation() {
  showWithInvitation("Invite the players", async ({ link, code, qr, notice }) => [
    ...(notice ? await warning(notice) : []),
    qrCode({ link, qr }, "QR code of the players’ link"),
    paragraph("They point a phone’s camera at this, or open the link."),
    linkField("Players’ link", link),
    paragraph("The night’s code is ", element("b", { translate: "no" }, code), "."),
  ]);
}

/** @param {string} notice why some players may not be able to open the link */
async function warning(notice) {
  const { letFriendsInButton } = await loadedOnTap(import("../../hosting/dialog.js"));
  return [element("p", { class: "error" }, notice), letFriendsInButton()];
}

export function showPrivateLink() {
  const lost =
    "This browser can run the night, but has no link that works. " +
    "A new one takes the place of any that you have saved.";
  const words =
    "Send this to yourself, so that you can carry on from another phone or computer. " +
    "Whoever has it can change any score.";
  showWithInvitation("Your private link", async ({ link }) => {
    const key = await sendKey().catch(() => "");
    return key
      ? [paragraph(words), linkField("Private link", `${link}/run#${key}`)]
      : [paragraph(lost), actionForm("Make a new link", () => changeKey().then(showPrivateLink))];
  });
}

/**
 * Opens the dialog at once, and fills it when the invitation arrives.
 * @param {string} title
 * @param {(invitation: Invitation) => HTMLElement[] | Promise<HTMLElement[]>} build
 */
function showWithInvitation(title, build) {
  showDialog({ title, body: [whenLoaded(() => fetchInvitation().then(build))] });
}
