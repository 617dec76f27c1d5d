// An organiser's key, which follows the # in their private link.

import { replaceKey } from "../../night/organiser/frame.js";
import { recall, remember } from "../../ui/player.js";
import { clubCode, keyInAddress, send } from "../client.js";

const KEPT_AS = /** @type {const} */ (`club ${clubCode}`);

/**
 * The server remembers a browser that has sent its key. The key then leaves the address, from
 * where an organiser could easily share it in place of the members' link.
 */
export async function sendKey() {
  const key = keyInAddress();
  if (!key) return;
  await send({ type: "organise", key });
  // An organiser may only be trying out a link that they have made for another.
  if (await isOwn(key)) remember(KEPT_AS, key);
  history.replaceState(null, "", location.pathname);
}

/** This organiser's own key, or "" if this browser has none that still works. */
export async function ownKey() {
  const key = recall(KEPT_AS);
  return key && (await isOwn(key)) ? key : "";
}

export function changeKey() {
  return replaceKey(KEPT_AS, send);
}

/** @param {string} key */
function isOwn(key) {
  return send({ type: "organise", key, own: true }).then(
    () => true,
    () => false,
  );
}
