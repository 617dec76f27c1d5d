// The order of the cards in this hand, from the top down.

import { run, trumpIcon } from "../draw/card.js";
import { state } from "../state.js";
import { showDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { suitName, theCard } from "../ui/words.js";

/** @import { Hand } from "../protocol.js" */

const LONGEST_ROW = 7;

export function showOrder() {
  const hand = state.view?.hand;
  if (!hand) return;
  const suits = hand.order.flatMap(({ suit, trump, cards }) => [
    element("h3", {}, trumpIcon(suit), ` ${suitName(suit)}${trump ? ": trump" : ""}`),
    ...rows(cards),
  ]);
  const upcard = `The up-card is ${theCard(hand.upcard)}.`;
  showDialog({
    name: "order",
    title: "Order of the cards",
    body: [
      element("p", {}, introduction(hand, Boolean(state.view?.game?.rules.benny))),
      ...suits,
      element("p", {}, upcard),
    ],
  });
}

/**
 * A long suit takes two rows, so that every index can be read on a small phone.
 * @param {string[]} cards
 */
function rows(cards) {
  const half = Math.ceil(cards.length / 2);
  return (cards.length > LONGEST_ROW ? [cards.slice(0, half), cards.slice(half)] : [cards]).map(
    run,
  );
}

/**
 * @param {Hand} hand
 * @param {boolean} hasBenny
 */
function introduction({ order, trump }, hasBenny) {
  const top = order.find((each) => each.trump);
  if (!top) {
    const benny = hasBenny ? " The Benny will be the top trump, whatever the suit." : "";
    return `Highest first${trump ? ", with no trump" : ", until trump is named"}.${benny}`;
  }
  const suit = suitName(top.suit).toLowerCase();
  const when = trump ? "" : `, if ${suit} become trump`;
  const where = hasBenny ? "after the Benny" : "at the top";
  return `Highest first${when}. Any trump beats every other card, and the two jacks ${where} are the right and left bowers.`;
}
