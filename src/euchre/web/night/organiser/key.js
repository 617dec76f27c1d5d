// The organiser's key, which follows the # in their private link.

import { recall, remember } from "../../ui/player.js";
import { nightCode, send } from "../client.js";
import { replaceKey } from "./frame.js";

const KEPT_AS = /** @type {const} */ (`night ${nightCode}`);

/**
 * The server remembers a browser that has sent the key, so a failure matters only the first time.
 * @returns {Promise<string>} the key that was accepted, or "" if this browser has none
 */
export async function sendKey() {
  const key = location.hash.match(/[\w-]+/)?.[0] ?? recall(KEPT_AS);
  if (!key) return "";
  await send({ type: "organise", key });
  remember(KEPT_AS, key);
  return key;
}

export async function changeKey() {
  const key = await replaceKey(KEPT_AS, send);
  history.replaceState(null, "", `${location.pathname}#${key}`);
}
