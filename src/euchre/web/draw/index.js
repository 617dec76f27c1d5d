// Draws the whole table from the state. Each part leaves alone whatever has not changed.

import { state } from "../state.js";
import { byId, fill, setAvailable, setText, srOnly } from "../ui/dom.js";
import { drawBreakdown } from "./breakdown.js";
import { drawChoices } from "./choices.js";
import { keepingFocus } from "./focus.js";
import { drawHand } from "./hand.js";
import { drawSeats } from "./seats.js";
import { drawSigns } from "./signs.js";
import { drawSlab } from "./slab.js";

/** @import { View } from "../protocol.js" */

const PARTS = [drawSigns, drawSeats, drawSlab, drawHand, drawChoices, drawBreakdown, drawTools];

/** @param {...(view: View) => void} parts drawn from now on, after the others */
export function addParts(...parts) {
  PARTS.push(...parts);
}

/**
 * @param {(view: View) => void} part
 * @param {(view: View) => void} other drawn in its place from now on
 */
export function replacePart(part, other) {
  PARTS[PARTS.indexOf(part)] = other;
}

export function draw() {
  drawMessage();
  const { view } = state;
  if (!view) return;
  keepingFocus(() => {
    for (const drawPart of PARTS) drawPart(view);
  });
}

function drawMessage() {
  const { view, status, pause, offline } = state;
  const prompt = pause ? "" : (view?.prompt ?? "");
  // A screen reader is told when to act, but not each time that somebody else is thinking.
  const isForYou = Boolean(view?.legal.length);
  byId("message").dataset.tone = offline ? "offline" : status.tone;
  drawStatus(status.words, view?.hand?.result?.why);
  setText(byId("prompt"), isForYou ? prompt : "");
  setText(byId("waiting"), isForYou ? "" : prompt);
  setText(byId("offline"), offline ? "You are offline. Your game is saved. Reconnecting…" : "");
}

/**
 * @param {string} words
 * @param {string | undefined} outcome the breakdown shows this, so here it is only spoken
 */
function drawStatus(words, outcome) {
  const cut = outcome ? words.indexOf(outcome) : -1;
  fill(byId("status"), [words, cut], () =>
    cut > 0 ? [words.slice(0, cut), srOnly(words.slice(cut))] : [words],
  );
}

/** @param {View} view */
function drawTools(view) {
  setAvailable(byId("hint"), view.can.hint && !state.offline);
  setAvailable(byId("undo"), view.can.undo && !state.offline);
  setAvailable(byId("last-trick"), Boolean(view.hand?.last_trick));
}
