// The account of a finished hand. When the hand ends the game, game-over/ takes its place.

import { cardIndex, cardRow } from "../board/cards.js";
import { all, button, byId, cell, element, fill, nameTag, setAvailable, table } from "../ui/dom.js";
import { figure, isolated, isSuit, signed, suitName } from "../ui/words.js";
import { goToReview, nextHand } from "./moves.js";
import { canAskForNext, isReady, sidesOf, state } from "./state.js";

/** @import { ClaimedRest, Game, Hand, Result, View } from "../protocol/table.js" */
/** @import { Child } from "../ui/dom.js" */

/** The attributes of the breakdown's main button, which a screen reader reads with the result. */
export const MAIN_BUTTON = {
  class: "button primary",
  "aria-describedby": "breakdown-title breakdown-why",
};

/**
 * What draws the end of a game. The first hand does without it, so deferred.js sets it.
 * @type {{draw: ((view: View, game: Game, hand: Hand, result: Result) => void) | null}}
 */
export const gameOver = { draw: null };

/** @param {View} view */
export function drawBreakdown(view) {
  const { game, hand, can, you, practice } = view;
  const panel = byId("breakdown");
  const replacement = state.extension?.breakdown;
  const isGameOver = Boolean(game?.over) && !replacement;
  const result = state.pause || (isGameOver && !gameOver.draw) ? null : hand?.result;
  panel.hidden = !result;
  byId("camp").classList.toggle("between-hands", Boolean(result));
  if (!game || !hand || !result) return;

  panel.classList.toggle("game-over", isGameOver);
  panel.classList.toggle("won", isGameOver && you !== null && game.winner === view.seats[you].side);
  if (isGameOver) {
    gameOver.draw?.(view, game, hand, result);
  } else {
    const players = view.seats.map(({ name, out, tricks }) => [name, out, tricks]);
    const buttons = [canAskForNext(view), can.review];
    fill(panel, [game, hand, players, you, buttons, practice], () =>
      replacement ? replacement(view) : account(view, game, hand, result),
    );
  }
  for (const control of all("button", panel)) setAvailable(control, isReady());
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {Hand} hand
 * @param {Result} result
 */
function account(view, game, hand, result) {
  const review = () => goToReview(view.table, "#hand=last");
  return [
    element("h2", { id: "breakdown-title" }, result.title),
    ...details(view, game, hand, result),
    element(
      "div",
      { class: "next-steps" },
      canAskForNext(view) && button(MAIN_BUTTON, nextHand, "Next"),
      view.can.review && button({ class: "button minor" }, review, "Review"),
    ),
  ];
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {Hand} hand
 * @param {Result} result
 */
export function details(view, game, hand, result) {
  return [
    element("p", { id: "breakdown-why" }, `${whoMadeTrump(hand, result)}${result.why}`),
    result.outcome === "redealt" && hand.shown && cardRow(hand.shown.cards),
    hand.claimed && claimNote(hand.claimed, result),
    game.why_extended && footnote(game.why_extended),
    hand.taken_back && footnote("A move was taken back, so records leave this hand out."),
    figures(view, game, hand, result),
  ];
}

/** @param {...Child} words */
function footnote(...words) {
  return element("p", { class: "aside" }, ...words);
}

/**
 * @param {ClaimedRest} claimed
 * @param {Result} result
 */
function claimNote({ seat, cards }, { names }) {
  const shown = cards.flatMap((card) => [" ", cardIndex(card)]);
  return footnote(`${isolated(names[seat])} took the rest with`, ...shown);
}

/**
 * @param {Hand} hand
 * @param {Result} result
 */
function whoMadeTrump({ maker, trump, alone }, { names }) {
  if (maker === null || !trump) return "";
  const suit = suitName(trump).toLowerCase();
  const call = isSuit(trump) ? `made ${suit} trump` : `called ${suit}`;
  return `${isolated(names[maker])} ${call}${alone ? ", alone" : ""}. `;
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {Hand} hand
 * @param {Result} result
 */
function figures(view, { score }, { trump, tricks }, { names, points }) {
  /** @param {number} seat */
  const share = (seat) => {
    const { out, tricks: won } = view.seats[seat];
    const attributes = { class: out ? "share sat-out" : "share" };
    return element("span", attributes, nameTag(names[seat]), ` ${out ? "sat out" : won}`);
  };
  const sides = sidesOf(view, names);
  return figureTable(sides, {
    ...(trump && { Tricks: ({ side }) => [String(tricks[side])] }),
    ...(trump && sides[0].seats.length > 1 && { "Won by": ({ seats }) => seats.map(share) }),
    Points: ({ side }) => [signed(points[side])],
    Total: ({ side }) => [figure(score[side])],
  });
}

/**
 * @template {{label: string}} Column
 * @param {Column[]} columns
 * @param {Record<string, (column: Column) => Child[]>} rows the cells under each row's heading
 */
export function figureTable(columns, rows) {
  const body = Object.entries(rows).map(([heading, contents]) => [
    heading,
    ...columns.map((column) => cell(...contents(column))),
  ]);
  return table("", ["", ...columns.map(({ label }) => label)], body);
}
