// The organiser's sheet: everyone's points in every round, and the winners.

import { element } from "../../ui/dom.js";
import { byName, nameOf } from "../words.js";
import { grid, paper, smallPrint } from "./paper.js";

/** @import { NightView, Player, Round } from "../protocol.js" */

const ROUNDS_ACROSS = 12;
const SUMS = ["Total", "Wins", "Loners", "Place"];

/** @param {NightView} view */
export function resultsSheet(view) {
  // Fixed partners share a line.
  const players = byName(view.players).filter(({ id, partner }) => id <= (partner ?? id));
  const sheets = [];
  for (let first = 0; first < view.rounds.length; first += ROUNDS_ACROSS) {
    const rounds = view.rounds.slice(first, first + ROUNDS_ACROSS);
    const headings = ["Player", ...rounds.map(({ number }) => String(number))];
    const rows = players.map((player) => [
      entrant(view, player),
      ...rounds.map((round) => box(view, round, player)),
      ...SUMS.map(() => ""),
    ]);
    const table = grid("ruled results", [...headings, ...SUMS], rows);
    const key = element("p", {}, "Write in each side’s points. The small figure is the table.");
    sheets.push(paper(view, "Results", key, smallPrint(view), table));
  }
  const prizes = ["Top score", "Most loners"].map((prize) => element("p", {}, `${prize}:`));
  sheets.at(-1)?.append(element("div", { class: "prizes" }, ...prizes));
  return sheets;
}

/**
 * @param {NightView} view
 * @param {Player} player
 */
function entrant(view, { id, partner }) {
  return (partner === null ? [id] : [id, partner]).map((each) => nameOf(view, each)).join(" & ");
}

/**
 * @param {NightView} view
 * @param {Round} round
 * @param {Player} player
 */
function box({ standings }, { number, tables, byes }, { id }) {
  const table = tables.find(({ seats }) => seats.includes(id));
  const where = table ? String(table.number) : byes.includes(id) ? "out" : "away";
  const result = standings.find(({ players }) => players.includes(id))?.by_round[number - 1];
  const points = result && !result.bye && String(result.points);
  return element("td", {}, element("small", {}, where), points);
}
