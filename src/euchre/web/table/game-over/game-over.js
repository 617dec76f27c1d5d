// The end of a game, which takes the place of the last hand's breakdown.

import { button, byId, element, fill } from "../../ui/dom.js";
import { isolated } from "../../ui/words.js";
import { figures, MAIN_BUTTON, whoMadeTrump } from "../breakdown.js";
import { goToReview } from "../moves.js";
import { sendMove } from "../session.js";
import { sidesOf } from "../state.js";

/** @import { Game, Hand, Result, View } from "../../protocol/table.js" */

/**
 * @param {View} view
 * @param {Game} game
 * @param {Hand} hand
 * @param {Result} result
 */
export function drawGameOver(view, game, hand, result) {
  const { can, you } = view;
  const title = /[.!?]$/.test(result.title) ? result.title : `${result.title}.`;
  fill(byId("breakdown"), [game, hand, you, can.new_game, can.review], () => [
    element("h2", { id: "breakdown-title" }, verdict(view, game, result)),
    element(
      "p",
      { id: "breakdown-why" },
      element("b", {}, `${title} `),
      `${whoMadeTrump(hand, result)}${result.why}`,
    ),
    figures(view, game, hand, result),
    element(
      "div",
      { class: "next-steps" },
      can.new_game && button(MAIN_BUTTON, () => sendMove({ type: "new_game" }), "Play again"),
      can.new_game &&
        view.kind === "friends" &&
        button({}, () => sendMove({ type: "new_game", partners: "new" }), "New partners"),
      can.review && button({ class: "button minor" }, () => goToReview(view.table, ""), "Review"),
    ),
  ]);
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {Result} result
 */
function verdict(view, { winner, score }, result) {
  const sides = sidesOf(view);
  const won = sides.find(({ side }) => side === winner);
  if (!won) return `A tie, ${score.join("–")}`;
  const isOurs = won === sides[0];
  const seats = isOurs ? won.seats : [...won.seats].sort();
  const names = seats.map((seat) => isolated(result.names[seat])).join(" and ");
  const scores = [won, ...sides.filter((each) => each !== won)].map(({ side }) => score[side]);
  return `${names} win, ${scores.join("–")}${isOurs && view.you !== null ? "!" : ""}`;
}
