// Who is who at a table of friends, and asking the table for things.

import { refuse } from "../input/moves.js";
import { send } from "../table.js";

/** @import { ClientMessage, View } from "../protocol.js" */

export const OFFLINE = "You are offline. Try again in a moment.";

/**
 * @param {View} view
 * @param {number | null} id
 */
export function memberOf(view, id) {
  return view.members.find((member) => member.id === id);
}

/** @param {View} view */
export function isHost(view) {
  return view.me !== null && view.me === view.host;
}

/** @param {View} view */
export function hostName(view) {
  return memberOf(view, view.host)?.name ?? "the host";
}

/**
 * Whether a computer player has the seat, with nobody waiting to take it over.
 * @param {View} view
 * @param {number} seat
 */
export function isFree(view, seat) {
  return view.seats[seat].member === null && !view.members.some((each) => each.reserved === seat);
}

/** @param {ClientMessage} message */
export function ask(message) {
  const went = send(message);
  if (!went) refuse(OFFLINE);
  return went;
}
