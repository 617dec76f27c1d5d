// The QR code and the address that bring the night to a phone.

import { request } from "../../ui/api.js";
import { element } from "../../ui/dom.js";

/** @import { Invitation } from "../../protocol.js" */

/** @type {Invitation | null} */
let details = null;

/** @param {string} code */
export async function loadInvitation(code) {
  // The screen does its job without one, and asks again when it next connects.
  details = await request("GET", `api/nights/${code}/invitation`).catch(() => details);
}

/** @param {string} title */
export function invitation(title) {
  if (!details) return null;
  const { host, pathname } = new URL(details.link);
  return element(
    "section",
    { class: "invitation" },
    element("h3", {}, title),
    element("img", { src: details.qr, alt: "QR code of the night's link" }),
    element(
      "p",
      { translate: "no" },
      host,
      element("wbr", {}),
      element("span", { class: "path" }, pathname),
    ),
  );
}
