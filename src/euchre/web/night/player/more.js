// Below the player's own table: the standings, their rounds so far, and the night's rules.

import { byId, element, fill } from "../../ui/dom.js";
import { standingsTable } from "../standings.js";
import { terms } from "../terms.js";
import { nameOf } from "../words.js";
import { placeOf, sidesFrom } from "./place.js";

/** @import { NightView, Round } from "../protocol.js" */

const LEADERS = 10;

/** @param {string} title */
function fold(title) {
  const body = element("div", {});
  return { body, whole: element("details", {}, element("summary", {}, title), body) };
}

const everyone = fold("Everyone, round by round");
const yourRounds = fold("Your rounds");
const rules = fold("Tonight's rules");
const links = element("p", { class: "actions" });

/** @param {NightView} view */
export function drawStandings(view) {
  const { standings, you, players } = view;
  const hasScores = standings.some(({ by_round }) => by_round.some((each) => each && !each.bye));
  const rows = standings.filter(
    (standing, index) => index < LEADERS || standing.players.some((id) => id === you.player),
  );
  const title = view.state === "over" ? "Final standings" : "Standings";
  fill(byId("standings"), [hasScores, rows, players, you, title], () =>
    hasScores ? [element("h2", {}, title), standingsTable(view, { rows })] : [],
  );
  everyone.whole.hidden = !hasScores;
  fill(everyone.body, [standings, players, you], () => [standingsTable(view, { rounds: true })]);
}

/** @param {NightView} view */
export function drawMore(view) {
  fill(byId("more"), null, () => [everyone.whole, yourRounds.whole, rules.whole, links]);
  const played = view.rounds.flatMap((round) => roundLine(view, round) ?? []);
  yourRounds.whole.hidden = !played.length;
  drawList(yourRounds.body, played);
  drawList(
    rules.body,
    terms(view).map((term) => term.join(": ")),
  );
  const pages = [
    view.options.play === "duplicate" && ["Compare the deals", `n/${view.code}/deals`],
    view.you.organiser && ["Run the night", `n/${view.code}/run`],
    ["Big screen", `n/${view.code}/screen`],
    ["Play euchre", "./"],
  ];
  fill(links, pages, () =>
    pages.map((page) => page && element("a", { class: "button", href: page[1] }, page[0])),
  );
}

/**
 * @param {HTMLElement} parent
 * @param {string[]} lines
 */
function drawList(parent, lines) {
  fill(parent, lines, () => [element("ul", {}, ...lines.map((line) => element("li", {}, line)))]);
}

/**
 * @param {NightView} view
 * @param {Round} round
 */
function roundLine(view, round) {
  if (round.state === "planned") return null;
  if (round.byes.some((id) => id === view.you.player)) return `Round ${round.number}: a bye`;
  const place = placeOf(view, round);
  if (!place) return null;
  const { number, seats, score } = place.table;
  const partner = nameOf(view, seats[(place.seat + 2) % 4]);
  const points = score && sidesFrom(place).map((side) => score.points[side]);
  const result = points ? `, ${points.join(" to ")}` : "";
  return `Round ${round.number}: table ${number} with ${partner}${result}`;
}
