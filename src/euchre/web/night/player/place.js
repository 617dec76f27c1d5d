// Where this browser's player sits.

import { currentRound } from "../rounds.js";

/** @import { NightTable, NightView, Round } from "../protocol.js" */

/** @typedef {{round: Round, table: NightTable, seat: number}} Place */

/**
 * @param {NightView} view
 * @param {Round} [round]
 * @returns {Place | null}
 */
export function placeOf(view, round = currentRound(view)) {
  const { player } = view.you;
  if (player === null || !round) return null;
  const table = round.tables.find(({ seats }) => seats.includes(player));
  return table ? { round, table, seat: table.seats.indexOf(player) } : null;
}

/**
 * What a command about this table says of where and when it was made.
 * @param {Place} place
 */
export function at({ round, table }) {
  return { round: round.number, table: table.number, revision: table.revision };
}

/**
 * The two sides, the player's own first.
 * @param {Place} place
 * @returns {(0 | 1)[]}
 */
export function sidesFrom({ seat }) {
  return seat % 2 ? [1, 0] : [0, 1];
}
