// The tables of this round and of every other, and the standings that come of them.

import { button, byId, element, fill } from "../../ui/dom.js";
import { standingsTable } from "../standings.js";
import { namesOf, sideName } from "../words.js";
import { aside, fold, paragraph, stack } from "./controls.js";
import { downloadLink, pageLink } from "./night.js";
import { showTable } from "./result.js";

/** @import { NightTable, NightView, Round } from "../protocol.js" */

/** @type {Record<NightTable["state"], string>} */
const STATES = {
  planned: "",
  playing: "Still out",
  entered: "✓ In",
  disputed: "Disputed",
  closed: "Closed",
};

const ROUND_STATES = { planned: "to come", playing: "being played", finished: "played" };

/** @param {NightView} view */
export function drawRounds(view) {
  const names = view.players.map(({ name }) => name);
  const begun =
    view.state === "playing" ? view.rounds.filter(({ state }) => state !== "planned") : [];
  const current = begun.at(-1);
  fill(byId("tables"), [current, names], () => (current ? roundRows(view, current) : []));

  // Each round's fold outlives its contents, so that it stays open while scores come in.
  const folds = byId("rounds").children;
  while (folds.length > view.rounds.length) folds[folds.length - 1].remove();
  for (const [index, round] of view.rounds.entries()) {
    if (!folds[index]) byId("rounds").append(fold("", element("div", {})));
    const [summary, body] = folds[index].children;
    const note = aside(ROUND_STATES[round.state]);
    fill(summary, round.state, () => [`Round ${round.number} `, note]);
    fill(body, [round, names], () => roundRows(view, round));
  }
  byId("rounds-part").hidden = view.rounds.length === 0;
}

/**
 * Tables keep their order, so that one does not move from under a finger.
 * @param {NightView} view
 * @param {Round} round
 */
function roundRows(view, { number, tables, byes }) {
  return [
    element("div", { class: "rows" }, ...tables.map((table) => row(view, number, table))),
    byes.length > 0 && paragraph(aside(`Sitting out: ${namesOf(view, byes)}`)),
  ];
}

/**
 * @param {NightView} view
 * @param {number} round
 * @param {NightTable} table
 */
function row(view, round, table) {
  const { number, state, score } = table;
  const contents = [
    element("b", {}, `Table ${number} `),
    element("b", { class: "state" }, `${STATES[state]} `),
    ...[0, 1].flatMap((side) => [
      element("span", {}, `${sideName(view, table, side)} `),
      element("b", {}, `${score?.points[side] ?? ""} `),
    ]),
  ];
  const attributes = { class: "night-table", "data-state": state };
  if (state === "planned") return element("div", attributes, ...contents);
  const key = { "data-key": `round ${round} table ${number}` };
  return button({ ...attributes, ...key }, () => showTable(round, number), ...contents);
}

/** @param {NightView} view */
export function drawStandings(view) {
  byId("standings-part").hidden = view.state === "gathering";
  const isDuplicate = view.options.play === "duplicate";
  fill(byId("standings"), [view.standings, view.players, view.state], () => [
    standingsTable(view),
    stack(downloadLink("quiet"), isDuplicate && pageLink("/deals", "Compare the deals")),
  ]);
}
