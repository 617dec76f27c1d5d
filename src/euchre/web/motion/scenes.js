// What the player sees and hears for each message from the server.

import { seatElement } from "../draw/seats.js";
import { sidesOf } from "../seating.js";
import { playSound } from "../sound.js";
import { canAskForNext, state, update } from "../state.js";
import { all, byId } from "../ui/dom.js";
import {
  finishAnimations,
  flip,
  flyAway,
  flyFrom,
  isMotionWanted,
  passFaceDown,
} from "./flights.js";

/** @import { ServerMessage, TableEvent, Timing, View } from "../protocol.js" */
/** @import { State } from "../state.js" */

/**
 * @typedef {object} Clock
 * @property {(milliseconds: number) => Promise<void>} wait ends early when the table is hurried
 * @property {() => boolean} isHurried
 */

/** @typedef {{number: number, event: TableEvent, view: View, timing: Timing, clock: Clock}} Scene */

/** How far, in beats, each card of a packet trails the one before, so that all can be seen. */
const PACKET_SPREAD = 0.12;

const INSTANT = { deal: 0, card: 0, rest: 0, sweep: 0 };
const PLAY = ["dealt", "acted", "undone", "bidding opened", "rules changed"];

/** @param {TableEvent} event */
export function isPlay(event) {
  return PLAY.includes(event.kind);
}

/**
 * @param {ServerMessage} message
 * @param {Clock} clock
 */
export async function present(message, clock) {
  if (message.type === "view") {
    aside(message.number, message.view, "");
  } else if (message.type === "event" && !isPlay(message.event)) {
    aside(message.number, message.view, message.event.say);
  } else if (message.type === "event") {
    const scene = { ...message, clock, timing: clock.isHurried() ? INSTANT : message.view.timing };
    if (message.event.kind === "dealt") await deal(scene);
    else await move(scene);
    if (!clock.isHurried()) soundOutcome(message.view);
  } else if (message.type === "hint" && message.number === state.number) {
    update({ hint: message, lifted: [], status: { words: message.say, tone: "advice" } });
  } else if (message.type === "refused") {
    update({ sent: false, status: { words: message.say, tone: "refusal" } });
  }
}

/**
 * The changes that come with a later view: whatever was half done is forgotten.
 * @param {number} number
 * @param {View} view
 * @param {string} words
 * @returns {Partial<State>}
 */
function movedOn(number, view, words) {
  const alone = state.alone && view.hand?.dealer === state.view?.hand?.dealer;
  const status = /** @type {const} */ ({ words, tone: "news" });
  return { number, view, status, alone, pause: null, sent: false, lifted: [], hint: null };
}

/**
 * People come, go and talk at any moment. Unless the player's position has changed too, what they
 * have half done or already sent stays as it is.
 * @param {number} number
 * @param {View} view
 * @param {string} words
 */
function aside(number, view, words) {
  if (!state.view || position(view) !== position(state.view)) {
    update(movedOn(number, view, words));
  } else {
    const isBusy = state.lifted.length > 0 || state.hint;
    update({ number, view, status: words && !isBusy ? { words, tone: "news" } : state.status });
  }
}

/** @param {View} view */
function position(view) {
  const { you, game, hand, cards, legal } = view;
  const held = cards.map(({ card }) => card);
  return JSON.stringify([you, game?.score, hand, held, legal, canAskForNext(view)]);
}

/** @param {Scene} scene */
async function deal({ number, event, view, timing, clock }) {
  const length = isMotionWanted() ? timing.deal : 0;
  finishAnimations();
  update({ ...movedOn(number, view, event.say), alone: false, pause: length ? "dealing" : null });
  if (timing.deal) playSound("deal");
  if (!length) return;

  const packets = view.hand?.packets ?? [];
  // After the packets, one beat lands the last of them and two turn the cards over.
  const beat = length / (packets.length + 3);
  const deck = byId("upcard").getBoundingClientRect();
  const undealt = view.seats.map((_, seat) =>
    seat === view.you ? all("#hand .card") : all(".fan .card", seatElement(view, seat)),
  );
  for (const [turn, [seat, count]] of packets.entries()) {
    for (const [place, card] of undealt[seat].splice(0, count).entries()) {
      flyFrom(card, deck, { delay: (turn + place * PACKET_SPREAD) * beat, duration: 2 * beat });
    }
  }
  for (const card of all("#hand [data-card], #upcard")) {
    flip(card, "up", { delay: length - 2 * beat, duration: 2 * beat });
  }
  await clock.wait(length);
  update({ pause: null });
}

/** @param {Scene} scene */
async function move(scene) {
  const { number, event, view, timing, clock } = scene;
  const span = { duration: timing.card };
  const rests = Boolean(event.trick_won) && timing.rest > 0;
  const was = state.view?.hand;
  finishAnimations();
  const before = cardBoxes();
  update({ ...movedOn(number, view, event.say), pause: rests ? "resting" : null });
  if (!timing.card && !rests) return;

  for (const card of all("#hand [data-card], #trick .card")) {
    const box = before.get(card.dataset.card);
    if (box) {
      if (card.closest("#hand") || card.dataset.card === event.card) flyFrom(card, box, span);
    } else if (typeof event.seat === "number" && card.dataset.card === event.card) {
      flyFrom(card, seatBox(view, event.seat), span);
      flip(card, "up", { duration: timing.card * 0.6 });
    }
  }
  if (event.kind === "acted") moveHiddenCards(scene, before, Boolean(was?.blind));
  if (was?.upcard_is === "up") moveUpcard(scene);
  if (event.kind === "acted") playSound(event.card ? "card" : "bid");
  if (rests) await restAndSweep(scene);
  else if (event.verb === "play") await clock.wait(timing.card);
}

/**
 * The cards that change hands face down, and a hand that is picked up after a blind call.
 * @param {Scene} scene
 * @param {Map<string | undefined, DOMRect>} before where the face-up cards were
 * @param {boolean} wasBlind
 */
function moveHiddenCards({ event: { verb, seat, card }, view, timing }, before, wasBlind) {
  if (typeof seat !== "number") return;
  const span = { duration: 2 * timing.card };
  const arrived = all("#hand [data-card]").filter((each) => !before.has(each.dataset.card));
  const source = before.get(card ?? "") ?? seatBox(view, seat);
  const kitty = byId("upcard").getBoundingClientRect();
  if (wasBlind) {
    for (const each of arrived) flip(each, "up", span);
  } else if (verb === "give") {
    if (arrived.length) receive(arrived, source, span);
    else passFaceDown(source, seatBox(view, (seat + 2) % 4), span);
  } else if (verb === "discard") {
    passFaceDown(source, kitty, span);
  } else if (verb === "swap") {
    passFaceDown(source, kitty, span);
    if (arrived.length) receive(arrived, kitty, span);
    else passFaceDown(kitty, source, { ...span, delay: timing.card });
  }
}

/**
 * @param {HTMLElement[]} cards
 * @param {DOMRect} source
 * @param {{duration: number}} span
 */
function receive(cards, source, span) {
  for (const card of cards) {
    flyFrom(card, source, span);
    flip(card, "up", span);
  }
}

/** @param {Scene} scene */
function moveUpcard({ view, timing }) {
  const { hand } = view;
  const span = { duration: timing.card };
  if (hand?.upcard_is === "down") flip(byId("upcard"), "down", span);
  if (hand?.upcard_is === "taken" && hand.dealer !== view.you) {
    flyAway(byId("upcard"), seatBox(view, hand.dealer), span);
  }
}

/** @param {Scene} scene */
async function restAndSweep({ view, timing, clock }) {
  await clock.wait(timing.card + timing.rest);
  const winner = seatBox(view, view.hand?.last_trick?.winner ?? 0);
  for (const card of all("#trick .card")) flyAway(card, winner, { duration: timing.sweep });
  if (!clock.isHurried()) playSound("sweep");
  await clock.wait(isMotionWanted() ? timing.sweep : 0);
  update({ pause: null });
}

/** @param {View} view */
function soundOutcome(view) {
  const points = view.hand?.result?.points ?? [0, 0];
  const [us, them] = sidesOf(view).map(({ side }) => points[side]);
  if (us || them) playSound(us ? "win" : "lose");
  else if (view.legal.length) playSound("turn");
}

/** Where each face-up card is now. */
function cardBoxes() {
  const cards = all("#kitty:not([hidden]) #upcard, #trick .card, #hand [data-card]");
  return new Map(cards.map((card) => [card.dataset.card, card.getBoundingClientRect()]));
}

/**
 * @param {View} view
 * @param {number} seat
 */
function seatBox(view, seat) {
  const spot = seat === view.you ? byId("hand") : all(".portrait", seatElement(view, seat))[0];
  return spot.getBoundingClientRect();
}
