// The middle of a number card or an ace.

import { bothWaysUp, shape } from "./shapes.js";

/** @typedef {import("./shapes.js").Suit} Suit */

/** @type {(...heights: number[]) => [number, number][]} */
const pairsAt = (...heights) =>
  heights.flatMap((y) => [
    [41, y],
    [59, y],
  ]);

/** @type {Record<string, [number, number][]>} */
const LAYOUTS = {
  7: [...pairsAt(28, 70, 112), [50, 49]],
  8: [...pairsAt(28, 70, 112), [50, 49], [50, 91]],
  9: [...pairsAt(24, 53, 87, 116), [50, 70]],
  T: [...pairsAt(24, 56, 84, 116), [50, 40], [50, 100]],
};

/**
 * The pips of a 7, 8, 9 or 10, on a panel that keeps them apart from the large corner signs.
 * @param {string} rank
 * @param {Suit} suit
 * @returns {string}
 */
export function pips(rank, suit) {
  const signs = (LAYOUTS[rank] ?? []).map(([x, y]) =>
    shape(suit, "art-suit", x, y, 15.5, y > 70 ? 180 : 0),
  );
  return `<rect class="art-panel" x="31" y="10" width="38" height="120" rx="5"/>${signs.join("")}`;
}

/**
 * One large sign inlaid with a leaf, between two sprays of maple.
 * @param {Suit} suit
 * @returns {string}
 */
export function ace(suit) {
  const spray = `
    <path class="art-twig" d="M80 72C84 52 74 34 54 27M78 52q6-3 8-8M70 38q4-5 4-11M71 39q-6 2-10 2"/>
    ${shape("leaf", "art-gold", 48, 25, 19, -72)}
    ${shape("leaf", "art-rust", 74, 21, 17, 4)}
    ${shape("leaf", "art-gold", 87, 40, 13, 30)}
    ${shape("leaf", "art-rust", 57, 41, 9, -95)}
    <circle class="art-gold" cx="80" cy="75" r="1.5"/>`;
  return `${bothWaysUp(spray)}
    ${shape(suit, "art-suit", 50, 70, 46)}
    ${shape("leaf", "art-gold", 50, 69.5, 17)}`;
}
