// Names for cards and suits.

/** @type {Record<string, string>} */
const RANKS = {
  7: "Seven",
  8: "Eight",
  9: "Nine",
  T: "Ten",
  J: "Jack",
  Q: "Queen",
  K: "King",
  A: "Ace",
};

/** @type {Record<string, string>} */
const SUITS = { s: "Spades", h: "Hearts", d: "Diamonds", c: "Clubs", nt: "No trump" };

/** @param {string} suit a suit's letter, or "nt" */
export function suitName(suit) {
  return SUITS[suit];
}

/** @param {string} card such as "Jh", which is the "Jack of hearts" */
export function cardName(card) {
  return `${RANKS[card[0]]} of ${SUITS[card[1]].toLowerCase()}`;
}
