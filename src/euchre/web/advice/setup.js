// The three steps before the hand begins: your cards, the up-card, and the score and the dealer.

import { suitIcon } from "../art/cards.js";
import { faceUp, layOutAsRow } from "../board/cards.js";
import { aside, button, buttonGroup, element, srOnly } from "../ui/dom.js";
import { dropdown, field } from "../ui/forms.js";
import { cardName } from "../ui/words.js";

/** @import { Suit } from "../protocol/table.js" */
/** @import { Reading } from "../protocol/advice.js" */
/** @import { Change } from "./address.js" */

const DEALERS = { partner: "My partner", left: "On my left", right: "On my right", you: "I did" };

/**
 * @param {Reading} reading
 * @param {string | undefined} edit
 * @param {Change} change
 * @returns {{step: string, parts: HTMLElement[]} | null} null once all three are answered
 */
export function drawSetup(reading, edit, change) {
  const { hand, up, dealer } = reading.account;
  if (hand.length < reading.hand_size || edit === "hand")
    return { step: "hand", parts: handStep(reading, change) };
  if (!up || edit === "up") return { step: "up", parts: upcardStep(reading, change) };
  if (!dealer || edit === "seat") return { step: "seat", parts: seatStep(reading, change) };
  return null;
}

/**
 * @param {number} number
 * @param {string} words
 */
function heading(number, words) {
  const count = aside(`Step ${number} of 3`);
  return element("h2", { class: "step", tabindex: "-1" }, count, " ", words);
}

/**
 * @param {string[]} hand
 * @param {number} size
 */
function tray(hand, size) {
  const gaps = Array.from({ length: size - hand.length }, () => element("span", { class: "gap" }));
  const attributes = { class: "tray", role: "group", "aria-label": "Your cards" };
  return layOutAsRow(element("div", attributes, ...hand.map(faceUp), ...gaps), size);
}

/**
 * @param {Reading} reading
 * @param {Change} change
 */
function handStep({ account: query, deck, hand_size: size }, change) {
  // The hand is kept here, so that quick taps add up before the server has answered the first.
  let { hand, up } = query;
  /** @param {string} card */
  function toggle(card) {
    if (hand.includes(card)) hand = hand.filter((held) => held !== card);
    else if (hand.length < size) hand = [...hand, card];
    if (card === up) up = null;
    change({ hand, up });
  }
  const isFull = hand.length === size;
  const keep = button({ class: "button primary" }, () => change({}), "Keep these");
  return [
    heading(1, "Tap the five cards you were dealt"),
    tray(hand, size),
    drawDeck(deck, (card) => !isFull || hand.includes(card), toggle, hand),
    element("p", { class: "aside" }, "Tap a card again to put it back."),
    ...(isFull ? [buttonGroup(keep)] : []),
  ];
}

/**
 * @param {Reading} reading
 * @param {Change} change
 */
function upcardStep({ account: { hand, up }, deck }, change) {
  /** @param {string} card */
  const choose = (card) => change(card === up ? {} : { up: card });
  return [
    heading(2, "Which card was turned up?"),
    tray(hand, hand.length),
    drawDeck(deck, (card) => !hand.includes(card), choose, up ? [up] : []),
    buttonGroup(button({}, () => change({}, "hand"), "Change my cards")),
  ];
}

/**
 * @param {Reading} reading
 * @param {Change} change
 */
function seatStep({ account: { dealer, score }, highest_score: highest }, change) {
  const points = Array.from({ length: highest + 1 }, (_, n) => [String(n), String(n)]);
  // The score is kept here, so that a quick second choice does not undo the first.
  const chosen = [...score];
  const scores = ["We had", "They had"].map((name, side) => {
    const choose = (/** @type {string} */ value) => {
      chosen[side] = Number(value);
      change({ score: [...chosen] }, "seat");
    };
    return field(name, dropdown({ "data-key": name }, points, String(score[side]), choose));
  });
  const seats = Object.entries(DEALERS).map(([key, label]) => {
    const choose = () => change(key === dealer ? {} : { dealer: key, actions: [] });
    const made = button({ "aria-pressed": String(key === dealer) }, choose, label);
    made.style.gridArea = key;
    return made;
  });
  const question = element("b", { id: "who-dealt" }, "Who dealt?");
  const attributes = { class: "wood dealers", role: "group", "aria-labelledby": "who-dealt" };
  return [
    heading(3, "The score, and who dealt"),
    element("div", { class: "pairs" }, ...scores),
    element("div", attributes, question, ...seats),
    buttonGroup(button({}, () => change({}, "up"), "Change the up-card")),
  ];
}

/**
 * The deck as a keypad, with a row for each suit.
 * @param {string[][]} deck
 * @param {(card: string) => boolean} isOpen
 * @param {(card: string) => void} onCard
 * @param {string[]} [chosen]
 */
export function drawDeck(deck, isOpen, onCard, chosen) {
  /** @param {string} card */
  function key(card) {
    const suit = /** @type {Suit | undefined} */ (card[1]);
    const attributes = { class: `button key ${suit ? `art-${suit}` : "benny"}`, "data-key": card };
    const rank = element("span", { "aria-hidden": "true" }, card[0].replace("T", "10"));
    const face = suit ? [rank, suitIcon(suit), srOnly(cardName(card))] : [cardName(card)];
    const made = button(attributes, () => onCard(card), ...face);
    if (chosen) made.setAttribute("aria-pressed", String(chosen.includes(card)));
    made.disabled = !isOpen(card);
    return made;
  }
  const rows = deck.map((suit) => element("div", {}, ...suit.map(key)));
  return element("div", { class: "deck", role: "group", "aria-label": "The deck" }, ...rows);
}
