// The account of a finished hand, headed by the result when it ends the game.

import { nextHand, playAgain, playWithNewPartners } from "../input/moves.js";
import { openReview } from "../input/review.js";
import { sidesOf } from "../seating.js";
import { canAskForNext, isReady, state } from "../state.js";
import { all, button, byId, element, fill, setAvailable } from "../ui/dom.js";
import { isolated, suitName } from "../ui/words.js";
import { run } from "./card.js";

/** @import { Game, Hand, Result, View } from "../protocol.js" */

/** @param {View} view */
export function drawBreakdown(view) {
  const { game, hand, can } = view;
  const panel = byId("breakdown");
  const result = state.pause ? null : hand?.result;
  panel.hidden = !result;
  byId("camp").classList.toggle("between-hands", Boolean(result));
  if (!game || !hand || !result) return;

  const isOver = game.over;
  panel.classList.toggle("won", view.you !== null && game.winner === sidesOf(view)[0].side);
  const players = view.seats.map(({ name, out, tricks }) => [name, out, tricks]);
  const canNext = !isOver && canAskForNext(view);
  const canStart = isOver && can.new_game;
  const canReview = view.solo || (isOver && !view.night?.sealed);
  fill(panel, [game, hand, players, view.you, canNext, canStart, canReview], () => [
    element("h2", { id: "breakdown-title" }, isOver ? verdict(view, game, result) : result.title),
    element(
      "p",
      { id: "breakdown-why" },
      isOver && element("b", {}, `${sentence(result.title)} `),
      `${whoMadeTrump(hand, result)}${result.why}`,
    ),
    result.outcome === "redealt" && hand.shown && run(hand.shown.cards),
    figures(view, game, hand, result),
    element(
      "div",
      { class: "onward" },
      canNext && onward("Next", nextHand),
      canStart && onward("Play again", playAgain),
      canStart && !view.solo && button({}, playWithNewPartners, "New partners"),
      canReview && reviewButton(view, isOver),
    ),
  ]);
  for (const control of all("button", panel)) setAvailable(control, isReady());
}

/** @param {string} words */
function sentence(words) {
  return /[.!?]$/.test(words) ? words : `${words}.`;
}

/**
 * @param {string} label
 * @param {() => void} onPress
 */
function onward(label, onPress) {
  const described = "breakdown-title breakdown-why";
  return button({ class: "button primary", "aria-describedby": described }, onPress, label);
}

/**
 * @param {View} view
 * @param {boolean} isOver a finished game opens at its summary, and any other at this hand
 */
function reviewButton({ table }, isOver) {
  const open = () => openReview(table, isOver ? "" : "#hand=last");
  return button({ class: "button quiet" }, open, "Review");
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {Result} result
 */
function verdict(view, { winner, score }, result) {
  if (winner === null) return `A tie, ${score[0]}–${score[1]}`;
  const [us, them] = sidesOf(view);
  const [won, lost] = winner === us.side ? [us, them] : [them, us];
  const seats = won === us ? won.seats : [...won.seats].sort();
  const names = seats.map((seat) => isolated(result.names[seat])).join(" and ");
  const cheer = won === us && view.you !== null ? "!" : "";
  return `${names} win, ${score[won.side]}–${score[lost.side]}${cheer}`;
}

/**
 * @param {Hand} hand
 * @param {Result} result
 */
function whoMadeTrump({ maker, trump, alone }, { names }) {
  if (maker === null || !trump) return "";
  const suit = suitName(trump).toLowerCase();
  const deed = trump === "nt" ? `called ${suit}` : `made ${suit} trump`;
  return `${isolated(names[maker])} ${deed}${alone ? ", alone" : ""}. `;
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {Hand} hand
 * @param {Result} result
 */
function figures(view, game, hand, result) {
  const sides = sidesOf(view);
  /** @param {number} seat */
  const share = (seat) => {
    const { out, tricks } = view.seats[seat];
    const name = element("bdi", { class: "name" }, result.names[seat]);
    return element("span", { class: "share" }, name, ` ${out ? "sat out" : tricks}`);
  };
  /**
   * @param {string} heading
   * @param {(side: (typeof sides)[number]) => (Node | string)[]} cell
   */
  const row = (heading, cell) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, heading),
      ...sides.map((side) => element("td", {}, ...cell(side))),
    );
  const headings = sides.map(({ label }) => element("th", { scope: "col", class: "name" }, label));
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td", {}), ...headings)),
    element(
      "tbody",
      {},
      hand.trump && row("Tricks", ({ side }) => [String(hand.tricks[side])]),
      hand.trump && row("Won by", ({ seats }) => seats.map(share)),
      row("Points", ({ side }) => [result.points[side] ? `+${result.points[side]}` : "0"]),
      row("Total", ({ side }) => [String(game.score[side])]),
    ),
  );
}
