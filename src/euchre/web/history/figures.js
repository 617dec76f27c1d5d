// Wins, calls and bowers.

import { element } from "../ui/dom.js";
import { across, chart, shape } from "./shapes.js";
import { count } from "./words.js";

/** @import { Bowers, Level, Totals } from "./types.d.ts" */

/** @param {Level} level */
export function levelRow({ name, games, wins }) {
  const bar = chart(
    16,
    null,
    shape("rect", { class: "track", width: "100%", height: 16, rx: 8 }),
    shape("rect", { class: "won", width: across(wins / games), height: 16, rx: 8 }),
  );
  return element("li", {}, element("b", {}, name), element("span", {}, `${wins} of ${games}`), bar);
}

/** @param {Totals} totals */
export function callTiles({ hands, calls, euchred, marches, loners, lone_marches }) {
  /** @param {number} part */
  const ofCalls = (part) => (calls ? `${Math.round((100 * part) / calls)}% of your calls` : "");
  return [
    tile(calls, "Called trump", `in ${count(hands, "hand")}`),
    tile(calls - euchred, "Made it", calls ? count(marches, "march", "marches") : ""),
    tile(euchred, "Euchred", ofCalls(euchred)),
    tile(loners, "Went alone", loners ? `${lone_marches || "None"} took all five` : ""),
  ];
}

/**
 * @param {number} figure
 * @param {string} name
 * @param {string} detail
 */
function tile(figure, name, detail) {
  return element(
    "li",
    {},
    element("span", { class: "figure" }, String(figure)),
    element("b", {}, name),
    element("span", {}, detail),
  );
}

/** @param {Bowers} bowers */
export function bowerScale({ received, expected, low, high, say }) {
  const room = Math.max(1, (high - low) / 4);
  const from = Math.min(low, received) - room;
  const span = Math.max(high, received) + room - from;
  /** @param {number} bowers */
  const x = (bowers) => across((bowers - from) / span);
  /**
   * @param {number} bowers
   * @param {number} y
   * @param {string} words
   */
  const label = (bowers, y, words, kind = "middle") =>
    shape("text", { class: kind, x: x(bowers), y }, words);
  const scale = chart(
    112,
    null,
    shape("rect", { class: "track", y: 46, width: "100%", height: 8, rx: 4 }),
    shape("rect", {
      class: "usual",
      x: x(low),
      y: 38,
      width: x(from + high - low),
      height: 24,
      rx: 6,
    }),
    shape("line", { class: "expected", x1: x(expected), x2: x(expected), y1: 34, y2: 86 }),
    shape("circle", { class: "you", cx: x(received), cy: 50, r: 10 }),
    label(received, 24, `You: ${received}`, "middle strong"),
    label(low, 82, String(low)),
    label(high, 82, String(high)),
    label(expected, 104, `Expected: ${Math.round(expected)}`),
  );
  return [scale, element("p", {}, say)];
}
