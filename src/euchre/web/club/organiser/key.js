// An organiser's key, which follows the # in their private link.

import { randomHex, recall, remember } from "../../ui/player.js";
import { clubCode, keyInAddress, send } from "../client.js";

/**
 * The server remembers a browser that has sent its key. The key then leaves the address, from
 * where an organiser could easily share it in place of the members' link.
 */
export async function sendKey() {
  const key = keyInAddress();
  if (!key) return;
  await send({ type: "organise", key });
  // An organiser may only be trying out a link that they have made for another.
  if (await isOwn(key)) remember(`club ${clubCode}`, key);
  history.replaceState(null, "", location.pathname);
}

/** This organiser's own key, or "" if this browser has none that still works. */
export async function ownKey() {
  const key = recall(`club ${clubCode}`);
  return key && (await isOwn(key)) ? key : "";
}

export async function changeKey() {
  const key = newKey();
  await send({ type: "change key", key });
  remember(`club ${clubCode}`, key);
}

export function newKey() {
  return randomHex(16);
}

/** @param {string} key */
function isOwn(key) {
  return send({ type: "organise", key, own: true }).then(
    () => true,
    () => false,
  );
}
