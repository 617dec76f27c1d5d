// Everything that the table is drawn from: the server's view, and what the player has half done.

/** @import { Hint, View } from "./protocol.js" */

/**
 * @typedef {object} State
 * @property {View | null} view the view on screen, which may trail the newest one received
 * @property {number} number that view's number
 * @property {"dealing" | "resting" | null} pause why the table takes no move just now
 * @property {boolean} sent a move is on its way to the server
 * @property {boolean} settling an offer was answered a moment ago, so a tap may be an echo of that one
 * @property {boolean} offline
 * @property {string[]} lifted the card lifted to play, or those picked for a swap
 * @property {boolean} alone the Alone toggle
 * @property {Hint | null} hint
 * @property {{words: string, tone: "news" | "advice" | "refusal"}} status
 */

/** @type {State} */
const current = {
  view: null,
  number: -1,
  pause: null,
  sent: false,
  settling: false,
  offline: false,
  lifted: [],
  alone: false,
  hint: null,
  status: { words: "", tone: "news" },
};

/** @type {Readonly<State>} */
export const state = current;

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(current, changes);
  for (const listener of listeners) listener();
}

/**
 * @param {() => void} listener called after every update
 * @returns {() => void} stops the calls
 */
export function onUpdate(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Whether a move made now would be sent. */
export function isReady() {
  return !state.pause && !state.sent && !state.settling && !state.offline;
}

/** @param {View} view */
export function canAskForNext({ can, seats, you }) {
  return can.next && !(you !== null && seats[you].ready);
}

/** Whether the player is choosing cards for a swap. */
export function isSwapping() {
  return Boolean(state.view?.legal.some((action) => action.startsWith("swap ")));
}

/** The legal swap of exactly the lifted cards, if there is one. */
export function chosenSwap() {
  const chosen = [...state.lifted].sort().join();
  return state.view?.legal.find((action) => {
    const [verb, ...cards] = action.split(" ");
    return verb === "swap" && cards.sort().join() === chosen;
  });
}
