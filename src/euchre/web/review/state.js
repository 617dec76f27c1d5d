// What the page is drawn from: the server's review, and where in it the reader is.

/** @import { Place, Review } from "./types.js" */

/**
 * @typedef {object} State
 * @property {Review} review
 * @property {Place | null} place null is the summary
 * @property {string} trouble why the last thing that the reader asked for did not happen
 */

const current = /** @type {State} */ ({ place: null, trouble: "" });

/** @type {Readonly<State>} */
export const state = current;

/** @type {(() => void)[]} */
const listeners = [];

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(current, changes);
  for (const listener of listeners) listener();
}

/** @param {() => void} listener */
export function onUpdate(listener) {
  listeners.push(listener);
}

/** @param {Place} place */
export function shownAt({ hand: index, step }) {
  const hand = state.review.hands[index];
  const decision = hand.decisions?.find((each) => each.step === step);
  return { hand, frame: hand.frames[step], decision };
}

/** @param {unknown} error one from `request` */
export function complain(error) {
  update({ trouble: /** @type {Error} */ (error).message });
}
