// A sheet that stays on each table, with a box for every hand of every round.

import { element } from "../../ui/dom.js";
import { grid, paper, partners, roundsToPlay } from "./paper.js";

/** @import { NightTable, NightView } from "../protocol.js" */

/** More than this would be too narrow to write in, so a longer round gets one wide box. */
const MOST_BOXES = 12;

const SCORING = "Three or four tricks: 1. All five: 2. All five alone (a loner): 4. A euchre: 2";

/** @param {NightView} view */
export function tableSheets(view) {
  const rounds = roundsToPlay(view);
  const numbers = new Set(rounds.flatMap(({ tables }) => tables.map(({ number }) => number)));
  const key = `${SCORING}${view.options.rules.defend_alone ? ", or 4 alone" : ""}. ★ deals first.`;
  return [...numbers].map((number) => {
    const tallies = rounds.map((round) => {
      const table = round.tables.find((each) => each.number === number);
      return table && tally(view, round.number, table);
    });
    return paper(view, `Table ${number}`, element("p", {}, key), ...tallies);
  });
}

/**
 * @param {NightView} view
 * @param {number} round
 * @param {NightTable} table
 */
function tally(view, round, table) {
  const { unit, count } = view.options.length;
  const hands =
    unit === "hands" && count <= MOST_BOXES
      ? Array.from({ length: count }, (_, hand) => String(hand + 1))
      : ["Points, hand by hand"];
  const boxes = [...hands, "Total", "Loners by"];
  const rows = [0, 1].map((side) => [partners(view, table, side), ...boxes.map(() => "")]);
  return grid("ruled tally", [`Round ${round}, table ${table.number}`, ...boxes], rows);
}
