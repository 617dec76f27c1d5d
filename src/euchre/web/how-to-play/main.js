// Draws the cards that the page asks for with data-cards="Jh Jd". The code "back" is a face-down
// card, and data-winner picks out the card that takes a trick.

import { cardRow } from "../board/cards.js";
import { all } from "../ui/dom.js";
import { siteHeader } from "../ui/header.js";
import { cardName } from "../ui/words.js";

/** @import { Card } from "../board/cards.js" */

/**
 * @param {string} card
 * @param {string | undefined} winner
 * @returns {Card}
 */
function describe(card, winner) {
  if (card === "back") return { card, label: "Face-down card", marks: ["face-down"] };
  if (card === winner) return { card, label: `${cardName(card)}, the winner`, marks: ["winner"] };
  return { card };
}

for (const picture of all("[data-cards]")) {
  const { cards = "", winner } = picture.dataset;
  picture.append(cardRow(cards.split(" ").map((card) => describe(card, winner))));
}

siteHeader();
