// Draws the replay or the summary, and keeps the address in step.

import { all, byId, element, fill, setText } from "../ui/dom.js";
import { addressOf } from "./address.js";
import { isUnderWay } from "./loading.js";
import { drawReplay } from "./replay.js";
import { state } from "./state.js";
import { drawSummary } from "./summary.js";

export function draw() {
  const { place, review, trouble } = state;
  const part = place ? "replay" : "summary";
  if (place) drawReplay(place);
  else drawSummary();
  drawTrouble(byId(`${part}-trouble`), trouble);
  drawProgress(byId(`${part}-progress`));
  if (byId(part).hidden) {
    const isFirstSight = !byId("opening").hidden;
    show(part);
    // The control that was pressed has just been hidden, and the focus with it.
    if (!isFirstSight) byId(place ? "forward" : "headline").focus({ preventScroll: true });
  }
  try {
    history.replaceState(null, "", addressOf(place, review.seat));
  } catch {
    // Safari limits how often the address may change, and a held arrow key is faster.
  }
}

/** @param {string} id that of the one `main` to show */
export function show(id) {
  for (const main of all("main")) main.hidden = main.id !== id;
  document.body.classList.toggle("replaying", id === "replay");
  scrollTo(0, 0);
}

/**
 * @param {HTMLElement} line
 * @param {string} trouble
 */
function drawTrouble(line, trouble) {
  const isNews = trouble && line.textContent !== trouble;
  setText(line, trouble);
  if (isNews) line.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement} parent */
function drawProgress(parent) {
  const { progress, notice } = state.review;
  fill(parent, [progress, notice], () => {
    if (notice) return [element("p", {}, notice)];
    if (!isUnderWay(state.review)) return [];
    const { done, total } = progress;
    const bar = element("progress", { max: String(total), value: String(done) });
    return [element("label", {}, `Master is studying the hands: ${done} of ${total}`, bar)];
  });
}
