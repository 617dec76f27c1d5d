// What is always on show: the score, trump and its maker, and the tricks taken.

import { byId, element, fill, unseen } from "../dom.js";
import { nameOf, sidesOf } from "../seating.js";
import { suitName } from "../words.js";
import { trumpIcon } from "./card.js";

/** @import { Game, Hand, Suit, View } from "../protocol.js" */

/** @param {View} view */
export function drawSigns(view) {
  const { game, hand } = view;
  byId("sign").hidden = !game;
  byId("contract").hidden = !hand;
  byId("tally").hidden = !hand?.trump || !["play", "over"].includes(hand.phase);
  if (!game || !hand) return;
  drawScore(view, game);
  drawContract(view, game, hand);
  drawTally(view, hand);
}

/**
 * @param {View} view
 * @param {Game} game
 */
function drawScore(view, game) {
  const sides = sidesOf(view);
  const [us, them] = sides.map(({ side }) => game.score[side]);
  const sign = byId("sign");
  const forWatcher = sides.map(({ side, short }) => `${short} ${game.score[side]}`).join(", ");
  const more = view.you === null ? `. ${forWatcher}. Us is ${sides[0].label}` : "";
  sign.setAttribute("aria-label", `Score: us ${us}, them ${them}${more}`);
  fill(sign, [us, them, sides], () => [
    element("span", {}, `${sides[0].short} `, element("b", {}, String(us))),
    " ",
    element("span", {}, `${sides[1].short} `, element("b", {}, String(them))),
  ]);
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {Hand} hand
 */
function drawContract(view, game, { phase, upcard, trump, maker, alone, result }) {
  const name = maker === null ? "" : nameOf(view, maker);
  const barred = /** @type {Suit} */ (upcard[1]);
  const title = () => {
    if (!trump) return [result ? "Thrown in" : "Bidding"];
    if (trump === "nt") return [suitName(trump)];
    return [token(trump), suitName(trump), element("span", { class: "roomy" }, " are trump")];
  };
  const detail = () => {
    if (name) return [element("bdi", { class: "name" }, name), alone ? " alone" : " called"];
    if (phase === "call") return [token(barred), unseen(suitName(barred)), " turned down"];
    return [game.rules.hands ? `Hand ${game.hand} of ${game.rules.hands}` : game.rule_names[0]];
  };
  fill(byId("contract"), [phase, barred, trump, name, alone, game.rule_names, game.hand], () => [
    element("b", {}, ...title()),
    " ",
    element("span", { class: "maker" }, ...detail()),
  ]);
}

/** @param {Suit} suit on a pale disc, since a black suit is lost on dark wood */
function token(suit) {
  return element("span", { class: "token" }, trumpIcon(suit));
}

/**
 * @param {View} view
 * @param {Hand} hand
 */
function drawTally(view, hand) {
  const [us, them] = sidesOf(view);
  /** @param {{side: number}} pair */
  const count = ({ side }) => element("b", {}, String(hand.tricks[side]));
  fill(byId("tally"), [us, them, hand.tricks], () => [
    element("span", {}, "Tricks "),
    element("span", {}, `${us.short} `, count(us), ` ${them.short} `, count(them)),
  ]);
}
