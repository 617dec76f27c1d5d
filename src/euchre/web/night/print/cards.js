// A card for each player to carry: where to go in each round, and room for the score.

import { element } from "../../ui/dom.js";
import { isolated } from "../../ui/words.js";
import { byName, counted, nameOf } from "../words.js";
import { across, grid } from "./paper.js";

/** @import { NightView, Player, PlayerId, Round } from "../protocol.js" */

const HEADINGS = ["Round", "Table", "Partner", "Us", "Them", "Loners"];

/** @param {NightView} view */
export function playerCards(view) {
  const cards = byName(view.players.filter(({ present }) => present)).map((player) =>
    card(view, player),
  );
  return [element("div", { class: "paper cut-apart" }, ...cards)];
}

/**
 * @param {NightView} view
 * @param {Player} player
 */
function card(view, { id, name }) {
  const { title, bye } = view.options;
  const rows = view.rounds.map((round) => [String(round.number), ...line(view, round, id)]);
  const rest = bye === "average" ? "your average" : counted(bye, "point");
  return element(
    "div",
    { class: "score-card" },
    element("h2", {}, isolated(name)),
    element("p", {}, isolated(title)),
    grid("ruled", HEADINGS, [...rows, ["Total", across(2, ""), "", "", ""]]),
    element("p", {}, `★ You deal first. Sitting out scores ${rest}. Count only your own loners.`),
  );
}

/**
 * @param {NightView} view
 * @param {Round} round
 * @param {PlayerId} id
 */
function line(view, { tables, byes }, id) {
  const table = tables.find(({ seats }) => seats.includes(id));
  if (!table) return [across(2, byes.includes(id) ? "Sit out" : "Away"), "", "–", "–"];
  const seat = table.seats.indexOf(id);
  const score = table.state === "playing" ? null : table.score;
  const figures = score
    ? [score.points[seat % 2], score.points[1 - (seat % 2)], score.loners[seat]].map(String)
    : ["", "", ""];
  return [
    element("b", {}, String(table.number), seat === table.dealer && "★"),
    nameOf(view, table.seats[(seat + 2) % 4]),
    ...figures,
  ];
}
