// Seats and sides as the viewer sees them. A watcher looks over the shoulder of seat 0.

/** @import { View } from "./protocol.js" */

export const PLACES = ["south", "west", "north", "east"];

/**
 * @param {View} view
 * @param {number} seat
 */
export function placeOf(view, seat) {
  return PLACES[(seat - (view.you ?? 0) + 4) % 4];
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function nameOf(view, seat) {
  return seat === view.you ? "You" : view.seats[seat].name;
}

/**
 * The viewer's side, and then the other.
 * @param {View} view
 * @returns {{side: number, label: string, seats: number[]}[]}
 */
export function sidesOf(view) {
  const you = view.you ?? 0;
  return ["Us", "Them"].map((label, offset) => {
    const seat = (you + offset) % 4;
    return { side: seat % 2, label, seats: [seat, (seat + 2) % 4] };
  });
}
