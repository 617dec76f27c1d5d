// A member's personal link, to show to their phone's camera or to send.

import { letFriendsInButton } from "../../hosting/dialog.js";
import { newKey } from "../../night/organiser/frame.js";
import { request } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { element, paragraph } from "../../ui/dom.js";
import { actionForm, linkField } from "../../ui/forms.js";
import { qrPicture } from "../../ui/qr.js";
import { clubCode } from "../client.js";

/** @import { ClubMember } from "../../protocol/clubs.js" */

/** @param {ClubMember} member */
export async function showPersonalLink(member) {
  const { link, qr, notice } = await request("POST", `api/clubs/${clubCode}/invitation`, {
    type: "invite",
    member: member.id,
    key: newKey(),
  });
  // Letting friends in shows the club's own QR code, which would be taken for this one.
  const wayBack = actionForm("Show the personal link", () => showPersonalLink(member));
  const body = [
    ...(notice ? [element("p", { class: "error" }, notice), letFriendsInButton(wayBack)] : []),
    element(
      "div",
      { class: "spread personal-code" },
      qrPicture(qr, "QR code of the personal link"),
      paragraph("Point their phone’s camera here, or send the link to them alone. It works once."),
    ),
    linkField("Personal link", link),
  ];
  showDialog({ title: member.name, body });
}
