// What a tap or a key means. The view lists the moves; nothing here knows the rules.

import { playSound } from "../sound.js";
import { canAskForNext, chosenSwap, isReady, isSwapping, state, update } from "../state.js";
import { send, sendMove } from "../table.js";
import { player } from "../ui/player.js";
import { theCard } from "../ui/words.js";

const SWAP_SIZE = 3;
const DOUBLE_TAP_MS = 600;

/** @param {string} words why nothing happened */
export function refuse(words) {
  playSound("refuse");
  update({ status: { words, tone: "refusal" } });
}

/** @param {string} card */
export function tapCard(card) {
  const held = state.view?.cards.find((each) => each.card === card);
  if (!held || !isReady()) return;
  if (isSwapping() && !held.refusal) {
    pickForSwap(card);
  } else if (!held.action) {
    if (!isSwapping()) update({ lifted: [] });
    refuse(held.refusal ?? "That card cannot be chosen now.");
  } else if (player.preferences.one_tap || state.lifted.includes(card)) {
    act(held.action);
  } else {
    const [verb] = held.action.split(" ");
    const words = `Tap again to ${verb} ${theCard(card)}.`;
    update({ lifted: [card], status: { words, tone: "advice" } });
  }
}

/** @param {string} card */
function pickForSwap(card) {
  const others = state.lifted.filter((each) => each !== card);
  const lifted = state.lifted.includes(card) ? others : [...others, card].slice(-SWAP_SIZE);
  const next = lifted.length === SWAP_SIZE ? " Now tap Swap." : "";
  const words = `${lifted.length} of ${SWAP_SIZE} cards picked.${next}`;
  update({ lifted, status: { words, tone: "advice" } });
}

export function swap() {
  if (!isReady()) return;
  const action = chosenSwap();
  if (action) act(action);
  else refuse("First tap the three cards that you want to swap.");
}

/** @param {string} action does nothing unless it is legal */
export function act(action) {
  if (!isReady() || !state.view?.legal.includes(action)) return;
  if (state.view.hand?.phase === "offer") outlastDoubleTap();
  sendMove({ type: "act", action });
}

/** A second offer, or the bidding, can put a new choice under the same finger at once. */
function outlastDoubleTap() {
  update({ settling: true });
  setTimeout(() => update({ settling: false }), DOUBLE_TAP_MS);
}

/** @param {string} call such as "order" or "call h"; the Alone toggle applies to it */
export function makeTrump(call) {
  const why = whyNot(call);
  if (why) refuse(why);
  else act(withAlone(call));
}

/**
 * The reason, if a house rule bars this call as the Alone toggle now stands.
 * @param {string} call
 */
export function whyNot(call) {
  return state.view?.legal.includes(withAlone(call)) ? undefined : state.view?.barred[call];
}

/**
 * The action that a calling button stands for: alone if the player or the rules say so.
 * @param {string} call
 */
export function withAlone(call) {
  const alone = `${call} alone`;
  return state.view?.legal.includes(alone) && (state.alone || mustGoAlone()) ? alone : call;
}

/** The calls on offer, each named once, without its "alone". */
export function openCalls() {
  const calls = (state.view?.legal ?? []).filter((action) => /^(order|call)\b/.test(action));
  return [...new Set(calls.map((call) => call.replace(" alone", "")))];
}

export function mustGoAlone() {
  return openCalls().some((call) => state.view?.barred[call]);
}

export function toggleAlone() {
  if (mustGoAlone()) refuse(state.view?.barred[openCalls()[0]] ?? "");
  else if (openCalls().length) update({ alone: !state.alone });
}

/** @param {"hints" | "undo"} help */
function isForbidden(help) {
  return state.view?.solo === false && !state.view.setup[help];
}

export function askForHint() {
  if (state.view?.can.hint) send({ type: "hint" });
  else if (state.view?.practice?.hints === false) refuse("This hand is played without hints.");
  else if (isForbidden("hints")) refuse("Hints are off at this table. The host can allow them.");
  else refuse("Ask for a hint when it is your turn.");
}

export function undo() {
  if (state.view?.can.undo) sendMove({ type: "undo" });
  else if (state.view?.practice?.undo === false) refuse("This hand is played without undo.");
  else if (isForbidden("undo")) refuse("Undo is off at this table. The host can allow it.");
  else refuse("Undo works just after your move, if nobody has acted and you saw nothing new.");
}

export function nextHand() {
  if (isReady() && state.view && canAskForNext(state.view)) sendMove({ type: "next" });
}

export function playAgain() {
  sendMove({ type: "new_game" });
}

export function playWithNewPartners() {
  sendMove({ type: "new_game", partners: "new" });
}
