// A member's form: where they finished on each of their latest nights, from last to first.

import { chart, cssPercent } from "../../history/charts.js";
import { element, svg } from "../../ui/dom.js";
import { counted, formatDay, listed } from "../../ui/words.js";
import { ordinal } from "../words.js";

/** @import { MemberNight } from "../../protocol/clubs.js" */

const NIGHTS_DRAWN = 30;
const NIGHTS_AVERAGED = 5;
const [TOP, BOTTOM] = [12, 162];

/** @param {number} beaten */
const y = (beaten) => BOTTOM - (BOTTOM - TOP) * beaten;

/** @param {MemberNight[]} nights the newest first */
export function formPlot(nights) {
  const drawn = nights.slice(0, NIGHTS_DRAWN);
  /** @param {number} age */
  const x = (age) => cssPercent(1 - (age + 0.5) / drawn.length);
  const grid = Object.entries({ First: 1, Middle: 0.5, Last: 0 }).flatMap(([name, beaten]) => [
    svg("line", { class: "grid", x2: "100%", y1: y(beaten), y2: y(beaten) }),
    svg("text", { class: "end", x: -8, y: y(beaten) + 5 }, name),
  ]);
  const means = drawn.slice(0, Math.max(0, nights.length - NIGHTS_AVERAGED + 1)).map((_, age) => {
    const run = nights.slice(age, age + NIGHTS_AVERAGED);
    return y(run.reduce((sum, { beaten }) => sum + beaten, 0) / run.length);
  });
  const trend = means
    .slice(1)
    .map((y2, age) =>
      svg("line", { class: "form", x1: x(age), x2: x(age + 1), y1: means[age], y2 }),
    );
  const dots = drawn.map(({ beaten, place }, age) =>
    svg("circle", { class: place === 1 ? "night won" : "night", cx: x(age), cy: y(beaten), r: 5 }),
  );
  const [from, to] = [drawn[drawn.length - 1], drawn[0]].map(({ time }) => formatDay(time));
  const dates = [
    svg("text", { y: BOTTOM + 26 }, from === to ? "" : from),
    svg("text", { class: "end", x: "100%", y: BOTTOM + 26 }, to),
  ];
  const places = listed(nights.slice(0, NIGHTS_AVERAGED).map(({ place }) => ordinal(place)));
  const label = `The latest places, newest first: ${places}.`;
  const line = ` The line is the average of ${counted(NIGHTS_AVERAGED, "night")} at a time.`;
  return [
    element(
      "div",
      { class: "form-plot" },
      chart(BOTTOM + 32, label, ...grid, ...trend, ...dots, ...dates),
    ),
    element(
      "p",
      { class: "aside" },
      `Each dot is a night${drawn.some(({ place }) => place === 1) ? ", and a gold one is a win" : ""}.`,
      trend.length > 0 && line,
    ),
  ];
}
