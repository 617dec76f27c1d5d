// Draws the cards that the page asks for with data-cards="Jh Jd". The code "back" is a face-down
// card, and data-winner picks out the card that takes a trick.

import { cardBack, cardFace } from "../art/cards.js";
import { siteHeader } from "../ui/header.js";
import { cardName } from "../ui/words.js";

/**
 * @param {string} code
 * @param {boolean} wins
 * @returns {HTMLElement}
 */
function cardPicture(code, wins) {
  const card = document.createElement("span");
  card.setAttribute("role", "img");
  const name = code === "back" ? "Face-down card" : cardName(code);
  card.setAttribute("aria-label", wins ? `${name}, the winner` : name);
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
