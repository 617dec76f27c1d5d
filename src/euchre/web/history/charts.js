// The history's charts: wins by level, bowers received, and points lost a decision.
// Widths are percentages and heights are pixels, so a chart's text does not shrink on a phone.

import { aside, element, paragraph, svg } from "../ui/dom.js";
import { counted, formatDay } from "../ui/words.js";

/** @import { Bowers, Game, Level, Streak } from "../protocol/history.js" */

/**
 * @param {Level} level
 * @param {Streak[]} streaks of every level
 */
export function levelBar({ name, games, wins }, streaks) {
  const { now = 0, best = 0 } = streaks.find(({ level }) => level === name) ?? {};
  const bar = chart(
    16,
    null,
    svg("rect", { class: "track", width: "100%", height: 16, rx: 8 }),
    svg("rect", { class: "won", width: cssPercent(wins / games), height: 16, rx: 8 }),
  );
  return element(
    "li",
    { class: "cluster spread" },
    element("b", {}, name),
    element("span", {}, `${wins} of ${games}`),
    bar,
    best > 0 && aside(`Best streak: ${best}. Current streak: ${now}.`),
  );
}

/**
 * The bowers received, on a scale that marks the usual range and the expected number.
 * @param {Bowers} bowers
 */
export function bowerChart({ received, expected, low, high, say }) {
  const margin = Math.max(1, (high - low) / 4);
  const from = Math.min(low, received) - margin;
  const span = Math.max(high, received) + margin - from;
  /** @param {number} bowers */
  const x = (bowers) => cssPercent((bowers - from) / span);
  /**
   * @param {number} bowers
   * @param {number} y
   * @param {string} words
   */
  const label = (bowers, y, words, kind = "middle") =>
    svg("text", { class: kind, x: x(bowers), y }, words);
  const scale = chart(
    112,
    null,
    svg("rect", { class: "track", y: 46, width: "100%", height: 8, rx: 4 }),
    svg("rect", {
      class: "usual",
      x: x(low),
      y: 38,
      width: x(from + high - low),
      height: 24,
      rx: 6,
    }),
    svg("line", { class: "expected", x1: x(expected), x2: x(expected), y1: 34, y2: 86 }),
    svg("circle", { class: "you", cx: x(received), cy: 50, r: 10 }),
    label(received, 24, `You: ${received}`, "middle strong"),
    label(low, 82, String(low)),
    label(high, 82, String(high)),
    label(expected, 104, `Expected: ${Math.round(expected)}`),
  );
  return [scale, paragraph(say)];
}

/** @typedef {{time: number, loss: number, decisions: number}} AnalysedGame */

export const GAMES_CHARTED = 50;
const GAMES_AVERAGED = 5;
/** The top and the bottom of the plot, in pixels. */
const TOP = 12;
const BOTTOM = 162;
/** The distances that the grid's lines may be apart, in points. */
const GRID_STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5];

/**
 * Points lost a decision, game by game, with their running average.
 * @param {Game[]} latestFirst
 */
export function lossChart(latestFirst) {
  const games = latestFirst
    .flatMap(({ time, loss, decisions }) =>
      loss === null || decisions === null ? [] : [{ time, loss, decisions }],
    )
    .slice(0, GAMES_CHARTED)
    .reverse();
  if (games.length === 0) return [];
  const recent = games.slice(-GAMES_AVERAGED);
  const over = recent.length === 1 ? "in your last game" : `over your last ${recent.length} games`;
  const figure = element("span", { class: "big-number" }, average(recent).toFixed(2));
  const headline = element("p", { class: "headline" }, figure, ` ${over}`);
  if (games.length === 1) return [headline, paragraph("One more game starts your chart.")];
  const caption = `A dot is a game. The line averages the last ${GAMES_AVERAGED}.`;
  const plotted = element("div", { class: "plot" }, plot(games));
  return [headline, element("figure", {}, plotted, element("figcaption", {}, caption))];
}

/** @param {AnalysedGame[]} games */
function average(games) {
  const lost = games.reduce((sum, game) => sum + game.loss * game.decisions, 0);
  return lost / games.reduce((sum, game) => sum + game.decisions, 0);
}

/** @param {AnalysedGame[]} games */
function plot(games) {
  const worst = Math.max(...games.map((game) => game.loss));
  const step = GRID_STEPS.find((each) => 4 * each >= worst) ?? Math.ceil(worst / 4);
  const steps = Math.max(1, Math.ceil(worst / step));
  /** @param {number} loss */
  const y = (loss) => BOTTOM - ((BOTTOM - TOP) * loss) / (steps * step);
  /** @param {number} place */
  const x = (place) => cssPercent(0.03 + (0.94 * place) / (games.length - 1));
  /** @param {number} place */
  const trend = (place) =>
    y(average(games.slice(Math.max(0, place + 1 - GAMES_AVERAGED), place + 1)));

  const grid = Array.from({ length: steps + 1 }, (_, line) => line * step).flatMap((loss) => [
    svg("line", { class: "grid", x2: "100%", y1: y(loss), y2: y(loss) }),
    svg("text", { class: "end", x: -8, y: y(loss) + 5 }, loss.toFixed(2)),
  ]);
  const line = games
    .slice(1)
    .map((_, at) =>
      svg("line", { class: "trend", x1: x(at), y1: trend(at), x2: x(at + 1), y2: trend(at + 1) }),
    );
  const dots = games.map(({ loss }, at) =>
    svg("circle", { class: "dot", cx: x(at), cy: y(loss), r: games.length > 25 ? 3.5 : 5 }),
  );
  const times = games.map((game) => game.time);
  const dates = [
    svg("text", { y: BOTTOM + 26 }, formatDay(Math.min(...times))),
    svg("text", { class: "end", x: "100%", y: BOTTOM + 26 }, formatDay(Math.max(...times))),
  ];
  const label = `Points lost a decision in ${counted(games.length, "game")}. Each is listed below.`;
  return chart(BOTTOM + 32, label, ...grid, ...line, ...dots, ...dates);
}

/**
 * @param {number} height
 * @param {string | null} label null if the words beside the chart say the same
 * @param {...Node} shapes
 */
function chart(height, label, ...shapes) {
  /** @type {Record<string, string>} */
  const name = label ? { role: "img", "aria-label": label } : { "aria-hidden": "true" };
  return svg("svg", { class: "chart", height, ...name }, ...shapes);
}

/** @param {number} share from 0 to 1 */
function cssPercent(share) {
  return `${(100 * share).toFixed(2)}%`;
}
