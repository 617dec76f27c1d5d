// The round clock in a page's `#clock`. It counts down by itself, and rings when it runs out.

import { byId, element, setText } from "../ui/dom.js";
import { ringBell } from "./bell.js";
import { roundInPlay } from "./rounds.js";
import { timeLeft } from "./time-left.js";

/** @import { NightView, Round } from "../protocol/nights.js" */

const TICK_MS = 250;

const figures = element("span", { role: "timer" });
/** Only this is read out as it changes, and not each second. */
const call = element("b", { role: "status" });
byId("clock").append(figures, call);

/** @type {Round | undefined} */
let round;
let wordsAtTheBell = "";
/** The round that this page last saw with time to go. A page that opens later stays silent. */
let awaitsBellOf = 0;
let timer = 0;

/**
 * @param {NightView} view
 * @param {string} [words] what to say once the time is up
 */
export function drawClock(view, words = "Finish this hand") {
  round = roundInPlay(view);
  wordsAtTheBell = words;
  tick();
}

function tick() {
  const { state, words } = timeLeft(round?.clock);
  byId("clock").hidden = state === "none";
  byId("clock").dataset.state = state;
  setText(figures, state === "up" ? "" : words);
  setText(call, state === "up" ? wordsAtTheBell : "");
  if (state === "up" && awaitsBellOf === round?.number) ringBell();
  awaitsBellOf = state === "up" ? 0 : (round?.number ?? 0);
  clearTimeout(timer);
  if (round?.clock?.ends) timer = setTimeout(tick, TICK_MS);
}
