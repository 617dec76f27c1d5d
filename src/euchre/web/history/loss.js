// Points lost a decision, game by game, with their running average.

import { element } from "../ui/dom.js";
import { across, chart, shape } from "./shapes.js";
import { count, day } from "./words.js";

/** @import { Game } from "./types.d.ts" */
/** @typedef {{time: number, loss: number, decisions: number}} Weighed */

const MOST_GAMES = 50;
const AVERAGED = 5;
const TOP = 12;
const FLOOR = 162;
const STEPS = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5];

/** @param {Game[]} latestFirst */
export function lossFigure(latestFirst) {
  const games = latestFirst
    .flatMap(({ time, loss, decisions }) =>
      loss === null || decisions === null ? [] : [{ time, loss, decisions }],
    )
    .slice(0, MOST_GAMES)
    .reverse();
  if (games.length === 0) return [];
  const recent = games.slice(-AVERAGED);
  const over = recent.length === 1 ? "in your last game" : `over your last ${recent.length} games`;
  const figure = element("span", { class: "figure" }, average(recent).toFixed(2));
  const headline = element("p", { class: "headline" }, figure, ` ${over}`);
  if (games.length === 1) return [headline, element("p", {}, "One more game starts your chart.")];
  const caption = `A dot is a game. The line averages the last ${AVERAGED}.`;
  const plotted = element("div", { class: "plot" }, plot(games));
  return [headline, element("figure", {}, plotted, element("figcaption", {}, caption))];
}

/** @param {Weighed[]} games */
function average(games) {
  const lost = games.reduce((sum, game) => sum + game.loss * game.decisions, 0);
  return lost / games.reduce((sum, game) => sum + game.decisions, 0);
}

/** @param {Weighed[]} games */
function plot(games) {
  const worst = Math.max(...games.map((game) => game.loss));
  const step = STEPS.find((each) => 4 * each >= worst) ?? Math.ceil(worst / 4);
  const steps = Math.max(1, Math.ceil(worst / step));
  /** @param {number} loss */
  const y = (loss) => FLOOR - ((FLOOR - TOP) * loss) / (steps * step);
  /** @param {number} place */
  const x = (place) => across(0.03 + (0.94 * place) / (games.length - 1));
  /** @param {number} place */
  const trend = (place) => y(average(games.slice(Math.max(0, place + 1 - AVERAGED), place + 1)));

  const grid = Array.from({ length: steps + 1 }, (_, line) => line * step).flatMap((loss) => [
    shape("line", { class: "grid", x2: "100%", y1: y(loss), y2: y(loss) }),
    shape("text", { class: "end", x: -8, y: y(loss) + 5 }, loss.toFixed(2)),
  ]);
  const line = games
    .slice(1)
    .map((_, at) =>
      shape("line", { class: "trend", x1: x(at), y1: trend(at), x2: x(at + 1), y2: trend(at + 1) }),
    );
  const dots = games.map(({ loss }, at) =>
    shape("circle", { class: "dot", cx: x(at), cy: y(loss), r: games.length > 25 ? 3.5 : 5 }),
  );
  const times = games.map((game) => game.time);
  const dates = [
    shape("text", { y: FLOOR + 26 }, day(Math.min(...times))),
    shape("text", { class: "end", x: "100%", y: FLOOR + 26 }, day(Math.max(...times))),
  ];
  const label = `Points lost a decision in ${count(games.length, "game")}. Each is listed below.`;
  return chart(FLOOR + 32, label, ...grid, ...line, ...dots, ...dates);
}
