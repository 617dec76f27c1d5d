// What the parts of a friends' table share: who is who, and how to ask the table for something.

import { byId, element, fill, paragraph } from "../../ui/dom.js";
import { refuse } from "../moves.js";
import { send } from "../session.js";

/** @import { ClientMessage, View } from "../../protocol/table.js" */

export const OFFLINE = "You are offline. Try again in a moment.";

const notice = element("section", { id: "no-table", class: "stack framed sheet" });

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
 * Whether the viewer could take this seat: a computer player has it and nobody is waiting for it,
 * or it is held for somebody who has not come today.
 * @param {View} view
 * @param {number} seat
 */
export function canTake(view, seat) {
  const isReserved = view.members.some(({ reserved }) => reserved === seat);
  if (view.can.take_seats.includes(seat)) return true;
  return view.can.sit && view.seats[seat].member === null && !isReserved;
}

/** @param {ClientMessage} message if it cannot be sent, the table's message says so */
export function ask(message) {
  if (!send(message)) refuse(OFFLINE);
}

/**
 * Replaces the whole page with the reason that there is no table to show.
 * @param {string} title
 * @param {string} why
 * @param {...HTMLElement} controls
 */
export function showNoTable(title, why, ...controls) {
  byId("camp").classList.add("no-table");
  if (!notice.isConnected) byId("camp").append(notice);
  fill(notice, title, () => [element("h2", {}, title), paragraph(why), ...controls]);
}
