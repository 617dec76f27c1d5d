// What the page is drawn from: the server's review, and where in it the reader is.

import { messageOf } from "../ui/api.js";
import { fromFragment } from "../ui/navigation.js";

/** @import { Place, Review } from "../protocol/reviews.js" */

/** @typedef {Place & {line?: number}} Spot with a `line`, the step is one of that other line's */

/**
 * @typedef {object} State
 * @property {Review} review
 * @property {Spot | null} place null is the summary
 * @property {string} error why the last thing that the reader asked for did not happen
 */

const current = /** @type {State} */ ({ place: null, error: "" });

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

/** @param {Spot} place */
export function shownAt({ hand: index, step, line: number }) {
  const hand = state.review.hands[index];
  const line = number === undefined ? undefined : hand.lines[number];
  const { frames } = line ?? hand;
  const decision = line ? undefined : hand.decisions?.find((each) => each.step === step);
  return { hand, line, frames, frame: frames[step], decision, isOver: step === frames.length - 1 };
}

/** @param {unknown} failure */
export function showFailure(failure) {
  update({ error: messageOf(failure) });
}

/** @param {Spot | null} place */
export function goTo(place) {
  // The browser's Back button goes between the summary and the replay, not through every step.
  if (!place !== !state.place) history.pushState(null, "", addressOf(place, state.review.seat));
  update({ place, error: "" });
}

// The address's fragment says what is on show, as in "#hand=3&step=7&seat=1". With no hand it is
// the summary, and "hand=last" is the latest hand. "line=1" is the hand's first other line.

/** @returns {number | null} null leaves the choice to the server */
export function seatInAddress() {
  const seat = fromFragment("seat") ?? "";
  return /^\d$/.test(seat) ? Number(seat) : null;
}

/**
 * @param {Review} review
 * @returns {Spot | null} the nearest place that exists
 */
export function placeInAddress({ hands }) {
  const named = fromFragment("hand");
  if (named === null || !hands.length) return null;
  const hand = clamp(named === "last" ? hands.length : Number(named), 1, hands.length) - 1;
  const line = Number(fromFragment("line")) - 1;
  const isLine = hands[hand].lines[line]?.frames.length > 0;
  const { frames } = isLine ? hands[hand].lines[line] : hands[hand];
  const step = clamp(Number(fromFragment("step")), 0, frames.length - 1);
  return isLine ? { hand, step, line } : { hand, step };
}

/**
 * @param {Spot | null} place
 * @param {number} seat
 */
export function addressOf(place, seat) {
  const address = new URL(location.href);
  const line = place?.line === undefined ? "" : `line=${place.line + 1}&`;
  address.hash = `${place ? `hand=${place.hand + 1}&${line}step=${place.step}&` : ""}seat=${seat}`;
  return address.href;
}

/**
 * @param {number} number
 * @param {number} least
 * @param {number} most
 */
function clamp(number, least, most) {
  return Math.max(least, Math.min(Math.trunc(number) || 0, most));
}
