// Draws the cards that the page asks for with data-cards="Jh Jd". The code "back" is a face-down
// card, and data-winner picks out the card that takes a trick.

import { cardBack, cardFace } from "../art/cards.js";
import { siteHeader } from "./site.js";

/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
/** @type {Record<string, string>} */
const SUITS = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };

/**
 * @param {string} code
 * @returns {string}
 */
function cardName(code) {
  if (code === "back") return "face-down card";
  const rank = code.charAt(0);
  return `${RANKS[rank] ?? rank} of ${SUITS[code.charAt(1)]}`;
}

/**
 * @param {string} code
 * @param {boolean} wins
 * @returns {HTMLElement}
 */
function cardPicture(code, wins) {
  const card = document.createElement("span");
  card.setAttribute("role", "img");
  card.setAttribute("aria-label", wins ? `${cardName(code)}, the winner` : cardName(code));
  card.classList.toggle("winner", wins);
  card.append(code === "back" ? cardBack() : cardFace(code));
  return card;
}

for (const row of document.querySelectorAll("[data-cards]")) {
  const codes = row.getAttribute("data-cards")?.split(" ") ?? [];
  const winner = row.getAttribute("data-winner");
  row.replaceChildren(...codes.map((code) => cardPicture(code, code === winner)));
}

siteHeader();
