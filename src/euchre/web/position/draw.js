// A position as a small table: the other three seats, the cards in play, and your hand.

import { cardFace, suitIcon } from "../art/cards.js";
import { button, element, srOnly } from "../ui/dom.js";
import { cardName, suitName } from "../ui/words.js";

/** @import { Choice, Place, Position } from "./types.js" */

const SIDES = ["south", "west", "north", "east"];

/**
 * @param {Position} position
 * @param {object} [extras]
 * @param {(card: string, pressed: HTMLElement) => void} [extras.onCard] makes the hand's cards buttons
 * @param {boolean} [extras.portraits] the seats are the regulars
 */
export function drawPosition(position, { onCard, portraits = false } = {}) {
  const seats = position.seats.map((place, index) => seat(position, place, index, portraits));
  const hand = position.cards.map(({ card }) => (onCard ? pressable(card, onCard) : picture(card)));
  return element(
    "div",
    { class: "position" },
    facts(position),
    element("div", { class: "seats" }, ...seats.slice(1), upcard(position), seats[0]),
    element("div", { class: "held", role: "group", "aria-label": "Your cards" }, ...hand),
  );
}

/** @param {string} card */
export function picture(card) {
  const attributes = { class: "face", role: "img", "aria-label": cardName(card) };
  return element("span", attributes, cardFace(card));
}

/**
 * @param {Choice} choice
 * @param {(pressed: HTMLElement) => void} onPress
 */
export function choiceButton({ action, label, suit }, onPress) {
  const attributes = { class: "button", "data-action": action };
  const made = button(attributes, () => onPress(made), suit && suitIcon(suit), label);
  return made;
}

/** @param {Position} position */
export function drawStory({ story, rules }) {
  return element(
    "details",
    { class: "fold" },
    element("summary", {}, "The hand so far"),
    element("ol", {}, ...story.map((sentence) => element("li", {}, sentence))),
    element("p", {}, rules.join(" · ")),
  );
}

/**
 * @param {string} card
 * @param {(card: string, pressed: HTMLElement) => void} onCard
 */
function pressable(card, onCard) {
  const attributes = { class: "face", "data-card": card };
  const made = button(attributes, () => onCard(card, made), cardFace(card), srOnly(cardName(card)));
  return made;
}

/** @param {Position} position */
function facts({ trump, score, tricks }) {
  const named =
    trump === "nt" ? [suitName(trump)] : trump && [suitIcon(trump), `${suitName(trump)} are trump`];
  return element(
    "p",
    { class: "facts" },
    named && element("b", { class: "trump" }, ...named),
    score && element("span", {}, `Us ${score[0]}, them ${score[1]}`),
    tricks && element("span", {}, `Tricks: us ${tricks[0]}, them ${tricks[1]}`),
  );
}

/**
 * @param {Position} position
 * @param {Place} place
 * @param {number} index
 * @param {boolean} portraits
 */
function seat({ alone }, { name, dealer, maker, out, turn, bid, card, led }, index, portraits) {
  const roles = [dealer && "dealer", maker && (alone ? "alone" : "maker"), out && "sits out"];
  const role = roles.filter(Boolean).join(", ");
  const portrait = `static/art/${name.toLowerCase()}.svg`;
  return element(
    "div",
    { class: `place ${SIDES[index]} ${turn ? "to-act" : ""}` },
    element(
      "p",
      { class: "who" },
      portraits && index > 0 && element("img", { src: portrait, alt: "" }),
      element("b", {}, name),
      role && element("i", {}, role),
    ),
    bid && element("p", { class: "said" }, bid),
    card && element("div", { class: "laid" }, picture(card), led && element("b", {}, "led")),
  );
}

/** @param {Position} position */
function upcard({ upcard: card, upcard_is: state, trump }) {
  if (trump) return null;
  const note = element("b", {}, state === "up" ? "up-card" : "turned down");
  return element("div", { class: `laid upcard ${state}` }, picture(card), note);
}
