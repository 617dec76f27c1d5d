// Seats and sides as the viewer sees them. A watcher looks over the shoulder of seat 0.

import { isolated } from "./ui/words.js";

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
 * The first letter of a name, whole, however many code points it takes.
 * @param {string} name
 */
export function initialOf(name) {
  const letters = Intl.Segmenter && new Intl.Segmenter().segment(name);
  return (letters?.containing(0)?.segment ?? [...name][0] ?? "").toLocaleUpperCase();
}

/**
 * The viewer's side, and then the other. A watcher has none, so there the players name the sides.
 * @param {View} view
 * @returns {{side: number, label: string, short: string, seats: number[]}[]}
 */
export function sidesOf(view) {
  const you = view.you ?? 0;
  return ["Us", "Them"].map((label, offset) => {
    const seat = (you + offset) % 4;
    const pair = { side: seat % 2, seats: [seat, (seat + 2) % 4] };
    if (view.you !== null) return { ...pair, label, short: label };
    const names = pair.seats.map((each) => view.seats[each].name);
    const short = names.map((name) => isolated(initialOf(name))).join("+");
    return { ...pair, label: names.map(isolated).join(" & "), short };
  });
}
