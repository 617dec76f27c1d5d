// The order of the cards in this hand, from the top down.

import { element } from "../dom.js";
import { faceUp, trumpIcon } from "../draw/card.js";
import { state } from "../state.js";
import { cardName, suitName } from "../words.js";
import { showDialog } from "./dialog.js";

/** @import { Hand } from "../protocol.js" */

export function showOrder() {
  const hand = state.view?.hand;
  if (!hand) return;
  const suits = hand.order.flatMap(({ suit, trump, cards }) => [
    element("h3", {}, trumpIcon(suit), ` ${suitName(suit)}${trump ? ": trump" : ""}`),
    element("div", { class: "run" }, ...cards.map((card) => faceUp(card))),
  ]);
  const upcard = `The up-card: ${cardName(hand.upcard).toLowerCase()}.`;
  showDialog({
    name: "order",
    title: "Order of the cards",
    body: [element("p", {}, introduction(hand)), ...suits, element("p", {}, upcard)],
  });
}

/** @param {Hand} hand */
function introduction({ order, trump }) {
  const top = order.find((each) => each.trump);
  if (!top) return `Highest first${trump ? ", with no trump" : ", until trump is named"}.`;
  const suit = suitName(top.suit).toLowerCase();
  const when = trump ? "" : `, if ${suit} become trump`;
  return `Highest first${when}. Any trump beats every other card, and the two jacks at the top are the right and left bowers.`;
}
