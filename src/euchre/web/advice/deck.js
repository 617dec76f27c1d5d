// The deck as a keypad: a row for each suit, in whatever cards the server says it has.

import { suitIcon } from "../art/cards.js";
import { button, element, srOnly } from "../ui/dom.js";
import { cardName } from "../ui/words.js";

/** @import { Suit } from "../protocol.js" */

/**
 * @param {string[][]} deck
 * @param {(card: string) => boolean} isOpen
 * @param {(card: string, pressed: HTMLElement) => void} onCard
 * @param {string[]} [chosen]
 */
export function drawDeck(deck, isOpen, onCard, chosen) {
  /** @param {string} card */
  function key(card) {
    const suit = /** @type {Suit | undefined} */ (card[1]);
    const attributes = { class: `key ${suit ? `art-${suit}` : "benny"}`, "data-key": card };
    const rank = element("span", { "aria-hidden": "true" }, card[0].replace("T", "10"));
    const face = suit ? [rank, suitIcon(suit), srOnly(cardName(card))] : [cardName(card)];
    const made = button(attributes, () => onCard(card, made), ...face);
    if (chosen) made.setAttribute("aria-pressed", String(chosen.includes(card)));
    made.disabled = !isOpen(card);
    return made;
  }
  const rows = deck.map((suit) => element("div", {}, ...suit.map(key)));
  return element("div", { class: "deck", role: "group", "aria-label": "The deck" }, ...rows);
}
