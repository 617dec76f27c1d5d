// What the pages that run a night and a club have in common. Each is opened by a private link,
// whose key follows the #, and has the next step under its headline.

import { onDialogToggle } from "../../ui/dialog.js";
import { all, byId, fill, keepingFocus } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { randomHex, remember } from "../../ui/player.js";

const headline = () => byId("headline");

/** @type {typeof siteHeader} */
export const setUpFrame = (back) => {
  siteHeader(back);
  // The control that opened the dialog has often been redrawn by the time that it closes.
  onDialogToggle((isOpen) => {
    if (!isOpen && all(":focus").length === 0) headline().focus({ preventScroll: true });
  });
  // Opening another private link changes only the fragment.
  addEventListener("hashchange", () => location.reload());
};

/**
 * Draws the page for an organiser, and shows anybody else the refusal.
 * @param {string} id of the part that only an organiser sees
 * @param {boolean} isOrganiser
 * @param {() => void} draw
 * @param {() => HTMLElement[]} refusal
 */
export function drawFrame(id, isOrganiser, draw, refusal) {
  byId(id).hidden = !isOrganiser;
  fill(byId("refusal"), isOrganiser, () => (isOrganiser ? [] : refusal()));
  if (isOrganiser) keepingFocus(headline, draw);
}

export const newKey = () => randomHex(16);

/**
 * Gives this organiser a new key, which the browser keeps under `name`.
 * @param {`${"night" | "club"} ${string}`} name
 * @param {(command: {type: "change key", key: string}) => Promise<unknown>} send
 */
export async function replaceKey(name, send) {
  const key = newKey();
  await send({ type: "change key", key });
  remember(name, key);
  return key;
}
