// Following a night, and asking it for changes.

import { request } from "../ui/api.js";
import { currentPath } from "../ui/navigation.js";
import { ReconnectingSocket } from "../ui/socket.js";

/** @import { ServerMessage } from "../protocol.js" */
/** @import { Command, NightView } from "./protocol.js" */

/** @typedef {"online" | "offline" | "missing"} Link "missing" is for good: there is no such night */

/** @type {Map<string, (view: NightView) => void>} */
const followers = new Map();

/** The code in this page's address, which is `n/{code}` or lies below it. */
export function nightCode() {
  return currentPath().split("/")[1] ?? "";
}

/**
 * @param {string} code
 * @param {(view: NightView) => void} onView never given a view older than the last
 * @param {(link: Link) => void} onLink
 */
export function follow(code, onView, onLink) {
  let newest = -1;
  /** @param {NightView} view */
  const offer = (view) => {
    if (view.number < newest) return;
    newest = view.number;
    onView(view);
  };
  followers.set(code, offer);
  new ReconnectingSocket(`api/nights/${code}/socket`, {
    /** @param {ServerMessage | NightView} message */
    onMessage: (message) => message.type === "night" && offer(message),
    onStatus: (online) => onLink(online ? "online" : "offline"),
    onNotFound: () => onLink("missing"),
  });
}

/**
 * The answer also goes to whoever follows the night, before this returns.
 * @param {string} code
 * @param {Command} command
 * @returns {Promise<NightView>} a refusal is an Error whose message can be shown
 */
export async function send(code, command) {
  const view = await request("POST", `api/nights/${code}`, command);
  followers.get(code)?.(view);
  return view;
}
