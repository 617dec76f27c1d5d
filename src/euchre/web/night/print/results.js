// The organiser's sheet: everyone's points in every round. A finished night's is filled in.

import { cell, element, paragraph, table } from "../../ui/dom.js";
import { figure } from "../../ui/words.js";
import { roundsNotSeated } from "../movement.js";
import { placeOf } from "../rounds.js";
import { awards, figureColumns } from "../standings.js";
import { nameOf, namesOf } from "../words.js";
import { paper, smallPrint } from "./layout.js";

/** @import { NightView, Round, Standing } from "../../protocol/nights.js" */

const ROUNDS_ACROSS = 12;

/** @param {NightView} view */
export function resultsSheet(view) {
  const isOver = view.state === "over";
  const entrants = isOver ? view.standings : inOrderOfName(view.standings);
  const columns = figureColumns(view.options.tie_breaks);
  const sums = ["Total", ...columns.map(({ heading }) => heading), "Place"];
  /** @param {Standing} row */
  const figures = (row) =>
    isOver && row.ranked
      ? [figure(row.total), ...columns.map(({ show }) => show(row)), String(row.place)]
      : sums.map(() => (isOver ? "–" : ""));
  const key = `${isOver ? "" : "Write in each side’s points. "}The small figure is the table.`;
  const sheets = [];
  const numbers = [...view.rounds.map(({ number }) => number), ...roundsNotSeated(view)];
  for (let first = 0; first < numbers.length; first += ROUNDS_ACROSS) {
    const across = numbers.slice(first, first + ROUNDS_ACROSS);
    const rounds = across.map((number) => view.rounds.at(number - 1));
    const rows = entrants.map((row) => [
      row.players.map((id) => nameOf(id)).join(" & "),
      ...rounds.map((round) => (round ? resultCell(round, row, isOver) : "")),
      ...figures(row),
    ]);
    const headings = ["Player", ...across.map(String), ...sums];
    const sheet = table("ruled results", headings, rows);
    for (const { cells } of sheet.rows) {
      for (const each of [...cells].slice(-sums.length)) each.classList.add("sum");
    }
    sheets.push(paper(view, "Results", paragraph(key), smallPrint(view), sheet));
  }
  const prizes = isOver
    ? awards(view).map(({ title, winners, feat }) => `${title}: ${namesOf(winners)}, ${feat}`)
    : [...(view.playoffs ? ["Playoff champions:"] : []), "Top score:", "Most loners:"];
  const lines = prizes.map((prize) => paragraph(prize));
  sheets.at(-1)?.append(element("div", { class: "prizes" }, ...lines));
  return sheets;
}

/** @param {Standing[]} standings */
function inOrderOfName(standings) {
  /** @param {Standing} row */
  const name = ({ players }) => nameOf(players[0]);
  return [...standings].sort((a, b) =>
    name(a).localeCompare(name(b), undefined, { numeric: true }),
  );
}

/**
 * @param {Round} round
 * @param {Standing} standing
 * @param {boolean} isOver until then, a bye's average is not known
 */
function resultCell(round, { players: [id], by_round }, isOver) {
  const place = placeOf(round, id);
  const result = by_round[round.number - 1];
  // A player is not told the other tables of earlier rounds, but has their results.
  const elsewhere = round.byes.includes(id) ? "out" : !result && "away";
  const where = place ? String(place.table.number) : elsewhere;
  const points = result && (isOver || !result.bye) && figure(result.points);
  return cell(element("small", {}, where), points);
}
