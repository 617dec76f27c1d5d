// Where a night has got to.

/** @import { NightTable, NightView, Round } from "./protocol.js" */

/**
 * @param {NightView} view
 * @returns {Round | undefined} the last one begun, or before that the plan for the first
 */
export function currentRound({ rounds }) {
  return rounds.findLast(({ state }) => state !== "planned") ?? rounds[0];
}

/** @param {NightTable} table */
export function isStillOut({ state }) {
  return state === "playing" || state === "disputed";
}

/**
 * @param {NightView} view
 * @param {Round} round
 */
export function roundName(view, round) {
  return `Round ${round.number} of ${view.options.rounds}`;
}

/** @param {Round} round */
export function hasResults({ tables }) {
  return tables.some(({ state }) => state !== "planned" && state !== "playing");
}
