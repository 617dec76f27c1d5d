// The table at which three who are left over play cutthroat.

/** @import { NightTable, Options, Round } from "../protocol/nights.js" */

export const CUTTHROAT_COUNTS =
  "count your own points in full: they come to about as many as a pair’s. " +
  "Beating the average of the other two wins the round, and there are no loners";
export const CUTTHROAT_SCORING = `The dealer is stuck, and you ${CUTTHROAT_COUNTS}`;

/** @param {Pick<NightTable, "seats">} table */
export function isCutthroat({ seats }) {
  return seats.length === 3;
}

/** @param {Round} round */
export function cutthroatTable({ tables }) {
  return tables.find(isCutthroat);
}

/** @param {Round} round */
export function tablesOfFour({ tables }) {
  return tables.filter((table) => !isCutthroat(table));
}

/**
 * With real cards they would sit out, and online they would play with one computer player.
 * @param {Round} round
 */
export function hasThreeLeftOver({ tables, byes }) {
  const emptySeats = tables.flatMap(({ seats }) => seats).filter((seat) => seat === null);
  return byes.length === 3 || emptySeats.length === 1;
}

/**
 * Whether the option is offered. The server gives the reason for which any other night refuses it.
 * @param {Options} options
 */
export function mayHaveCutthroat({ rules: { game = "standard" }, play, partners }) {
  return game === "standard" && play !== "duplicate" && partners === "changing";
}
