// A poster for the door, which takes a phone to the night.

import { element } from "../../ui/dom.js";

/** @import { Invitation } from "../../protocol.js" */
/** @import { NightView } from "../protocol.js" */

/**
 * @param {NightView} view
 * @param {Invitation} invitation
 */
export function poster({ options }, { link, code, qr, notice }) {
  const purpose = options.open ? "join in and find your table" : "find your table";
  return element(
    "div",
    { class: "paper poster" },
    notice && element("p", { class: "error" }, notice),
    element("img", { class: "mark", src: "static/art/icon.svg", alt: "" }),
    element("h2", { dir: "auto" }, options.title),
    element("p", {}, `Point your phone’s camera here to ${purpose}.`),
    element("img", { class: "qr", src: qr, alt: "QR code of the night’s link" }),
    element("p", {}, "Or go to ", element("b", {}, link)),
    element("p", {}, "The night’s code is ", element("b", { translate: "no" }, code)),
  );
}
