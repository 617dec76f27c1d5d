// A night's people, numbers and states, in words.

import { isolated } from "../ui/words.js";

/** @import { Link } from "./client.js" */
/** @import { NightTable, NightView, Options, PlayerId, Score } from "./protocol.js" */

/** @type {Record<Link, string>} */
export const LINK_WORDS = {
  online: "",
  offline: "No connection. Trying again…",
  missing: "There is no night at this address. Ask the organiser for the link.",
};

/**
 * @param {(string | number)[]} items
 * @param {"conjunction" | "disjunction"} [type] "1, 2 and 3", or "1, 2 or 3"
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat("en-GB", { type }).format(items.map(String));
}

/**
 * @param {NightView} view
 * @param {PlayerId | null} id null for a computer player
 */
export function nameOf(view, id) {
  return isolated(view.players.find((player) => player.id === id)?.name ?? "Computer");
}

/**
 * @param {NightView} view
 * @param {(PlayerId | null)[]} ids
 * @returns {string} such as "Ann, Bob and Cy"
 */
export function namesOf(view, ids) {
  return listed(ids.map((id) => nameOf(view, id)));
}

/**
 * @param {NightView} view
 * @param {NightTable} table
 * @param {number} side
 */
export function sideName(view, { seats }, side) {
  return namesOf(view, [seats[side], seats[side + 2]]);
}

/**
 * @param {NightView} view
 * @param {NightTable} table
 * @param {Score} score
 * @returns {string} such as "Ann ×2 and Bob", or nothing if no loner was made
 */
export function lonerMakers(view, { seats }, { loners }) {
  const makers = loners.flatMap((count, seat) => {
    const name = nameOf(view, seats[seat]);
    return count ? [count > 1 ? `${name} ×${count}` : name] : [];
  });
  return listed(makers);
}

/** @param {number} points which a bye's average can make a fraction */
export function figure(points) {
  return String(Number(points.toFixed(2))).replace("-", "−");
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Options["length"]} length */
export function lengthWords({ unit, count }) {
  return unit === "hands" ? `Play ${counted(count, "hand")}` : `Play to ${counted(count, "point")}`;
}

/**
 * @param {NightView["players"]} players
 * @returns {NightView["players"]} in alphabetical order
 */
export function byName(players) {
  return [...players].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}
