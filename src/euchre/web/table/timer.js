// The countdown for a turn, an offer, a take-back or the next deal.

import { byId, element, setText } from "../ui/dom.js";
import { isHolding, onMessage } from "./session.js";
import { onUpdate, state } from "./state.js";

/** @import { View } from "../protocol/table.js" */

const TICK_MS = 250;
const HURRY_SECONDS = 5;

/** @type {WeakMap<View, number>} A view's clock runs from its arrival, even if it is shown later. */
const arrivalTimes = new WeakMap();
const timer = element("span", { id: "timer", role: "timer" });
let tick = 0;

byId("waiting").after(" ", timer);
onMessage((message) => {
  if ("view" in message) arrivalTimes.set(message.view, performance.now());
});
onUpdate(drawTimer);

function drawTimer() {
  const { view } = state;
  clearTimeout(tick);
  if (!view?.timer || state.pause || state.offline || isHolding()) return setText(timer, "");
  // A solo table's first view arrives before this file is loaded.
  if (!arrivalTimes.has(view)) arrivalTimes.set(view, performance.now());
  const elapsed = (performance.now() - (arrivalTimes.get(view) ?? 0)) / 1000;
  const left = Math.max(view.timer.left - elapsed, 0);
  const seconds = `${Math.ceil(left)} s`;
  setText(timer, view.timer.for === "next" ? `Dealing in ${seconds}` : seconds);
  byId("message").classList.remove("blank");
  timer.style.setProperty("--left", `${Math.min(left / view.timer.total, 1) * 100}%`);
  timer.classList.toggle("hurry", left <= HURRY_SECONDS && view.legal.length > 0);
  if (left > 0) tick = setTimeout(drawTimer, TICK_MS);
}
