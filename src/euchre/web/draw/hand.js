// Your cards. A card keeps its button for as long as you hold it, and so keeps the focus too.

import { tapCard } from "../input/moves.js";
import { isReady, isSwapping, state } from "../state.js";
import { all, button, byId, element, fill, setAvailable, setText, srOnly } from "../ui/dom.js";
import { cardName } from "../ui/words.js";
import { bothSides, faceDown, trumpIcon } from "./card.js";

/** @import { HeldCard, View } from "../protocol.js" */

/** @param {View} view */
export function drawHand(view) {
  const hand = byId("hand");
  const you = view.you === null ? null : view.seats[view.you];
  const isHidden = view.hand?.blind || (you?.out && !view.hand?.result);
  const laidDown = you && isHidden ? you.cards : 0;
  const cards = you?.out ? [] : view.cards;
  const buttons = new Map(all("button", hand).map((each) => [each.dataset.card, each]));
  const codes = cards.map(({ card }) => card);

  hand.style.setProperty("--count", String(Math.max(codes.length, laidDown, 2)));
  hand.classList.toggle("laid-down", laidDown > 0);
  fill(hand, [codes, laidDown], () => [
    ...codes.map((card) => buttons.get(card) ?? cardButton(card)),
    ...faceDown(laidDown),
  ]);
  for (const [index, each] of all("button", hand).entries()) dress(each, cards[index], view);
}

/**
 * It is named by its contents: an aria-label would disagree with the "J" printed on a jack.
 * @param {string} card
 */
function cardButton(card) {
  const tag = element("span", { class: "bower", "aria-hidden": "true" });
  return button(
    { class: "card", "data-card": card },
    () => tapCard(card),
    srOnly(""),
    " ",
    ...bothSides(card),
    tag,
  );
}

/**
 * @param {HTMLElement} control
 * @param {HeldCard} held
 * @param {View} view
 */
function dress(control, { card, bower, action, refusal }, view) {
  const isChoosing = !state.pause && (isSwapping() || view.cards.some((each) => each.action));
  const isOpen = !state.pause && (action !== null || (isSwapping() && !refusal));
  const [name, tag] = all(".sr-only, .bower", control);
  setText(name, cardName(card) + (bower ? `, ${bower} bower` : ""));
  control.setAttribute("aria-pressed", String(state.lifted.includes(card)));
  setAvailable(control, isOpen && isReady());
  control.classList.toggle("playable", isOpen);
  control.classList.toggle("dimmed", isChoosing && !isOpen);
  control.classList.toggle("hinted", Boolean(state.hint?.cards.includes(card)));

  const trump = view.hand?.trump ?? null;
  fill(tag, [bower, trump], () => (bower ? [bower[0].toUpperCase(), trumpIcon(trump)] : []));
}
