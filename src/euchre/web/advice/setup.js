// The three steps before the hand begins: your cards, the up-card, and the score and the dealer.

import { picture } from "../position/draw.js";
import { button, element } from "../ui/dom.js";
import { drawDeck } from "./deck.js";

/** @import { Change, Reading } from "./types.js" */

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
  const count = element("span", { class: "aside" }, `Step ${number} of 3`);
  return element("h2", { class: "step", tabindex: "-1" }, count, " ", words);
}

/**
 * @param {string[]} hand
 * @param {number} size
 */
function tray(hand, size) {
  const gaps = Array.from({ length: size - hand.length }, () => element("span", { class: "gap" }));
  const attributes = { class: "held tray", role: "group", "aria-label": "Your cards" };
  return element("div", attributes, ...hand.map(picture), ...gaps);
}

/**
 * @param {Reading} reading
 * @param {Change} change
 */
function handStep({ account, deck, hand_size: size }, change) {
  // Kept here, so that quick taps add up before the server has answered the first.
  let { hand, up } = account;
  /** @param {string} card */
  function toggle(card) {
    if (hand.includes(card)) hand = hand.filter((held) => held !== card);
    else if (hand.length < size) hand = [...hand, card];
    if (card === up) up = null;
    change({ hand, up, actions: [] });
  }
  const isFull = hand.length === size;
  const keep = button({ class: "button primary" }, () => change({}), "Keep these");
  return [
    heading(1, "Tap the five cards you were dealt"),
    tray(hand, size),
    drawDeck(deck, (card) => !isFull || hand.includes(card), toggle, hand),
    element("p", { class: "aside" }, "Tap a card again to put it back."),
    ...(isFull ? [element("div", { class: "actions" }, keep)] : []),
  ];
}

/**
 * @param {Reading} reading
 * @param {Change} change
 */
function upcardStep({ account: { hand, up }, deck }, change) {
  /** @param {string} card */
  const choose = (card) => change(card === up ? {} : { up: card, actions: [] });
  return [
    heading(2, "Which card was turned up?"),
    tray(hand, hand.length),
    drawDeck(deck, (card) => !hand.includes(card), choose, up ? [up] : []),
    back(() => change({}, "hand"), "Change my cards"),
  ];
}

/**
 * @param {Reading} reading
 * @param {Change} change
 */
function seatStep({ account: { dealer, score }, highest_score: highest }, change) {
  const scores = ["We had", "They had"].map((name, side) => {
    const points = Array.from({ length: highest + 1 }, (_, n) => new Option(String(n)));
    const select = element("select", { "data-key": name }, ...points);
    select.value = String(score[side]);
    select.addEventListener("change", () => change({ score: chosenScore() }, "seat"));
    return { select, label: element("label", { class: "field" }, name, select) };
  });
  /** @returns {number[]} */
  const chosenScore = () => scores.map(({ select }) => Number(select.value));
  const seats = Object.entries(DEALERS).map(([key, label]) =>
    button(
      { class: `button ${key}`, "aria-pressed": String(key === dealer) },
      () => change(key === dealer ? {} : { dealer: key, actions: [] }),
      label,
    ),
  );
  const question = element("b", { id: "who-dealt" }, "Who dealt?");
  const attributes = { class: "dealers", role: "group", "aria-labelledby": "who-dealt" };
  return [
    heading(3, "The score, and who dealt"),
    element("div", { class: "scores" }, ...scores.map(({ label }) => label)),
    element("div", attributes, question, ...seats),
    back(() => change({}, "up"), "Change the up-card"),
  ];
}

/**
 * @param {() => void} onPress
 * @param {string} label
 */
function back(onPress, label) {
  return element("div", { class: "actions" }, button({ class: "button" }, onPress, label));
}
