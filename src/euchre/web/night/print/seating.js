// The chart for the wall: round by round, who sits where.

import { element } from "../../ui/dom.js";
import { namesOf } from "../words.js";
import { across, grid, paper, partners, roundsToPlay, smallPrint } from "./paper.js";

/** @import { NightView, Round } from "../protocol.js" */

/** @param {NightView} view */
export function seatingChart(view) {
  const key = element("p", {}, "Sit across from your partner. ★ deals first.");
  const rounds = roundsToPlay(view).map((round) => roundChart(view, round));
  return [paper(view, "Seating", key, smallPrint(view), ...rounds)];
}

/**
 * @param {NightView} view
 * @param {Round} round
 */
function roundChart(view, { number, tables, byes }) {
  const rows = tables.map((table) => [
    `Table ${table.number}`,
    partners(view, table, 0),
    partners(view, table, 1),
  ]);
  const resting = namesOf(view, byes);
  const last = byes.length > 0 ? [["Sitting out", across(2, resting)]] : [];
  // From ten tables a round has a page to itself, and up to sixteen it has room for larger type.
  const kind = tables.length >= 10 && tables.length <= 16 ? "seating roomy" : "seating";
  return grid(kind, [`Round ${number}`, "Partners", "Against"], [...rows, ...last]);
}
