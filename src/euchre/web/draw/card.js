// Cards and suit signs, as every part of the table shows them.

import { cardBack, cardFace, suitIcon } from "../art/cards.js";
import { nameOf, placeOf } from "../seating.js";
import { element } from "../ui/dom.js";
import { cardName } from "../ui/words.js";

/** @import { Play, Trump, View } from "../protocol.js" */

/**
 * A face, under a back that shows only while the card is turning over.
 * @param {string} card
 */
export function bothSides(card) {
  return [cardFace(card), element("span", { class: "reverse" }, cardBack())];
}

/**
 * @param {string} card
 * @param {string} [label]
 */
export function faceUp(card, label = cardName(card)) {
  const attributes = { class: "card", role: "img", "aria-label": label, "data-card": card };
  return element("span", attributes, ...bothSides(card));
}

/** @param {string[]} cards side by side, overlapping only as far as they must */
export function run(cards) {
  const row = element("div", { class: "run" }, ...cards.map((card) => faceUp(card)));
  row.style.setProperty("--count", String(cards.length));
  return row;
}

/** @param {number} count each card is told its place, counted from the middle, as --place */
export function faceDown(count) {
  return Array.from({ length: count }, (_, index) => {
    const card = element("span", { class: "card" }, cardBack());
    card.style.setProperty("--place", String(index - (count - 1) / 2));
    return card;
  });
}

/**
 * A card of a trick, in front of the seat that played it.
 * @param {View} view
 * @param {Play} play
 */
export function playedCard(view, { seat, card }) {
  const played = faceUp(card, `${nameOf(view, seat)}: ${cardName(card)}`);
  played.classList.add(placeOf(view, seat));
  return played;
}

/** @param {Trump | null} trump */
export function trumpIcon(trump) {
  return trump && trump !== "nt" ? suitIcon(trump) : null;
}
