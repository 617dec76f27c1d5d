// Moving about in a review.

import { request } from "../ui/api.js";
import { addressOf } from "./address.js";
import { isUnderWay } from "./loading.js";
import { complain, shownAt, state, update } from "./state.js";

/** @import { Place } from "./types.js" */

/** @param {Place | null} place */
export function goTo(place) {
  // The browser's Back button goes between the summary and the replay, not through every step.
  if (!place !== !state.place) history.pushState(null, "", addressOf(place, state.review.seat));
  update({ place, trouble: "" });
}

export function stepForward() {
  if (!state.place) return;
  const { hand, step } = state.place;
  const { hands } = state.review;
  if (step + 1 < hands[hand].frames.length) goTo({ hand, step: step + 1 });
  else goTo(hand + 1 < hands.length ? { hand: hand + 1, step: 0 } : null);
}

export function stepBack() {
  if (!state.place) return;
  const { hand, step } = state.place;
  if (step) goTo({ hand, step: step - 1 });
  else if (hand) goTo({ hand: hand - 1, step: state.review.hands[hand - 1].frames.length - 1 });
}

/** After the last one, it goes round to the first. */
export function goToNextMistake() {
  const { place, review } = state;
  if (!place) return;
  const faults = review.hands.flatMap(({ decisions }, hand) =>
    (decisions ?? []).filter(({ fault }) => fault).map(({ step }) => ({ hand, step })),
  );
  const later = faults.find(({ hand, step }) => (hand - place.hand || step - place.step) > 0);
  const next = later ?? faults[0];
  if (!next)
    update({ trouble: `Master has found no mistakes${isUnderWay(review) ? " so far" : ""}.` });
  else if (next.hand !== place.hand || next.step !== place.step) goTo(next);
  else update({ trouble: "This is the only one that Master has found." });
}

/** Plays on from the table as it is shown, less the reviewed seat's own move if that was the last. */
export async function tryAgain() {
  const { place, review } = state;
  if (!place) return;
  const { hand, frame } = shownAt(place);
  const isOver = place.step === hand.frames.length - 1;
  const onward = frame.mover === review.seat ? place.step - 1 : place.step;
  // Nothing is left to try at the end of a hand, so that starts it afresh.
  const action = isOver ? 0 : onward;
  try {
    const from = { review: review.review, deal: place.hand, action, seat: review.seat };
    const { table } = await request("POST", "api/practice", from);
    location.assign(new URL(`practice/${table}`, document.baseURI));
  } catch (error) {
    complain(error);
  }
}
