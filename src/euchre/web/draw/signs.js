// What is always on show: the score, trump and its maker, and the tricks taken.

import { byId, element, fill } from "../dom.js";
import { nameOf, sidesOf } from "../seating.js";
import { suitName } from "../words.js";
import { trumpIcon } from "./card.js";

/** @import { Game, Hand, View } from "../protocol.js" */

/** @param {View} view */
export function drawSigns(view) {
  const { game, hand } = view;
  byId("sign").hidden = !game;
  byId("contract").hidden = !hand;
  byId("tally").hidden = !hand?.trump;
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
  const [us, them] = sidesOf(view).map(({ side }) => game.score[side]);
  const sign = byId("sign");
  sign.setAttribute("aria-label", `Score: us ${us}, them ${them}`);
  fill(sign, [us, them], () => [
    element("span", {}, "Us ", element("b", {}, String(us))),
    " ",
    element("span", {}, "Them ", element("b", {}, String(them))),
  ]);
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {Hand} hand
 */
function drawContract(view, game, { trump, maker, alone, result }) {
  const undecided = result ? "Thrown in" : "Bidding";
  const title = trump ? suitName(trump) : undecided;
  const [name, detail] =
    maker === null ? ["", game.rule_names[0]] : [nameOf(view, maker), alone ? "alone" : "called"];
  fill(byId("contract"), [title, name, detail], () => {
    const icon = trumpIcon(trump);
    return [
      element(
        "b",
        {},
        icon && element("span", { class: "token" }, icon),
        title,
        icon && element("span", { class: "roomy" }, " are trump"),
      ),
      " ",
      element(
        "span",
        { class: "maker" },
        name && element("bdi", { class: "name" }, name),
        " ",
        detail,
      ),
    ];
  });
}

/**
 * @param {View} view
 * @param {Hand} hand
 */
function drawTally(view, hand) {
  const [us, them] = sidesOf(view).map(({ side }) => String(hand.tricks[side]));
  fill(byId("tally"), [us, them], () => [
    element("span", {}, "Tricks "),
    element("span", {}, "Us ", element("b", {}, us), " Them ", element("b", {}, them)),
  ]);
}
