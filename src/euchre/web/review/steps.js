// Moving through the replay, by its buttons, the arrow keys or a swipe.

import { request } from "../ui/api.js";
import { byId } from "../ui/dom.js";
import { openPage } from "../ui/navigation.js";
import { isUnderWay } from "./loading.js";
import { goTo, showFailure, shownAt, state, update } from "./state.js";

const SWIPE_PX = 40;

const BUTTONS = {
  back: stepBack,
  forward: stepForward,
  retry: tryAgain,
  "next-mistake": goToNextMistake,
  "leave-line": leaveLine,
  "to-summary": () => goTo(null),
  "to-replay": () => goTo({ hand: 0, step: 0 }),
};

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = { ArrowLeft: stepBack, ArrowRight: stepForward };

export function listenForSteps() {
  for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
  const picker = /** @type {HTMLSelectElement} */ (byId("hand-picker"));
  picker.addEventListener("change", () => goTo({ hand: picker.selectedIndex, step: 0 }));
  document.addEventListener("keydown", onKey);
  listenForSwipes(byId("board"));
  listenForSwipes(byId("notes"));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const action = KEYS[event.key];
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!action || isShortcut || !state.place || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  action();
}

/** @param {HTMLElement} area a swipe to the left turns to the next move, as with a page */
function listenForSwipes(area) {
  /** @type {PointerEvent | null} */
  let start = null;
  area.addEventListener("pointerdown", (event) => {
    // A mouse drags to select words, and a second finger pinches.
    start = event.pointerType !== "mouse" && event.isPrimary ? event : null;
  });
  area.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!start) return;
    const [across, down] = [clientX - start.clientX, clientY - start.clientY];
    start = null;
    if (Math.abs(across) < Math.max(SWIPE_PX, Math.abs(down))) return;
    if (across < 0) stepForward();
    else stepBack();
  });
}

function stepForward() {
  if (!state.place) return;
  const { hand, step } = state.place;
  const { line, isOver } = shownAt(state.place);
  if (!isOver) goTo({ ...state.place, step: step + 1 });
  else if (line) leaveLine();
  else goTo(hand + 1 < state.review.hands.length ? { hand: hand + 1, step: 0 } : null);
}

function stepBack() {
  if (!state.place) return;
  const { hand, step } = state.place;
  if (step) goTo({ ...state.place, step: step - 1 });
  else if (shownAt(state.place).line) leaveLine();
  else if (hand) goTo({ hand: hand - 1, step: state.review.hands[hand - 1].frames.length - 1 });
}

/** Goes back to the move that the line on show replaces. */
function leaveLine() {
  const line = state.place && shownAt(state.place).line;
  if (state.place && line) goTo({ hand: state.place.hand, step: line.step });
}

/** After the last one, it goes round to the first. */
function goToNextMistake() {
  const { place, review } = state;
  if (!place) return;
  const faults = review.hands.flatMap(({ decisions }, hand) =>
    (decisions ?? []).filter(({ fault }) => fault).map(({ step }) => ({ hand, step })),
  );
  const later = faults.find(({ hand, step }) => (hand - place.hand || step - place.step) > 0);
  const next = later ?? faults[0];
  if (!next)
    update({ error: `Master has found no mistakes${isUnderWay(review) ? " so far" : ""}.` });
  else if (next.hand !== place.hand || next.step !== place.step) goTo(next);
  else update({ error: "This is the only one that Master has found." });
}

async function tryAgain() {
  const { place, review } = state;
  if (!place) return;
  const action = shownAt(place).frame.retry_from;
  try {
    const from = { review: review.review, deal: place.hand, action, seat: review.seat };
    const { table } = await request("POST", "api/practice", from);
    openPage(`practice/${table}`);
  } catch (error) {
    showFailure(error);
  }
}
