// What is always on show: the score, trump and its maker, the rules, and the tricks taken.

import { sameRules } from "../rules/words.js";
import { nameOf, sidesOf } from "../seating.js";
import { byId, element, fill, srOnly } from "../ui/dom.js";
import { player } from "../ui/player.js";
import { suitName } from "../ui/words.js";
import { trumpIcon } from "./card.js";

/** @import { Game, Hand, Suit, View } from "../protocol.js" */

/** @param {View} view */
export function drawSigns(view) {
  const { game, hand } = view;
  byId("sign").hidden = !game;
  byId("contract").hidden = !hand;
  byId("in-force").hidden = !game || !hand;
  byId("tally").hidden = !hand?.trump || !["play", "over"].includes(hand.phase);
  if (!game || !hand) return;
  drawScore(view, game);
  drawContract(view, game, hand);
  drawRules(game);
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
function drawContract(view, game, { phase, upcard, blind, trump, maker, alone, result }) {
  const name = maker === null ? "" : nameOf(view, maker);
  const barred = /** @type {Suit} */ (upcard[1]);
  const title = () => {
    if (result?.outcome === "redealt") return ["New deal"];
    if (!trump) return [result ? "Thrown in" : "Bidding"];
    if (trump === "nt") return [suitName(trump)];
    return [token(trump), suitName(trump), element("span", { class: "roomy" }, " are trump")];
  };
  const detail = () => {
    if (name) return [element("bdi", { class: "name" }, name), alone ? " alone" : " called"];
    if (blind) return ["Benny is up"];
    if (phase === "call") return [token(barred), srOnly(suitName(barred)), " turned down"];
    return [game.rules.hands ? `Hand ${game.hand} of ${game.rules.hands}` : game.rule_names[0]];
  };
  fill(byId("contract"), [phase, upcard, trump, name, alone, game], () => [
    element("b", {}, ...title()),
    " ",
    element("span", { class: "maker" }, ...detail()),
  ]);
}

/**
 * A narrow screen cuts the list short, so it begins with a preset's name or a count.
 * @param {Game} game
 */
function drawRules({ rules, rule_names }) {
  const presets = [...player.catalogue.presets, ...player.preferences.presets];
  const standard = presets[0]?.rules;
  const preset = presets.find((each) => sameRules({ ...standard, ...each.rules }, rules));
  const [length, ...names] = rule_names;
  const heading = preset?.name ?? (names.length > 1 && `${names.length} house rules`);
  const [title, ...others] = [...(heading ? [heading] : []), ...names, length];
  fill(byId("rule-names"), [title, rule_names], () => [
    element("b", {}, element("bdi", {}, title)),
    ...others.map((name) => element("span", {}, ` ${name}`)),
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
