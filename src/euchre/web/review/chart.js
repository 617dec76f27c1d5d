// The chance of winning after each hand. It is placed in percentages, so its type never shrinks.

import { element, svg } from "../ui/dom.js";
import { percent } from "../ui/words.js";

const MOST_LABELS = 7;

/** @param {number[]} chances at the start, and after each hand */
export function chanceChart(chances) {
  const hands = chances.length - 1;
  const points = chances.map((chance, hand) => [(100 * hand) / hands, 100 - 100 * chance]);
  const line = points.join(" ");
  const area = `0,50 ${line} 100,50`;
  const stride = Math.ceil(hands / MOST_LABELS);
  const label = `From ${percent(chances[0])}, after each hand: ${chances.slice(1).map(percent).join(", ")}`;
  const chart = svg(
    "svg",
    { class: "chart", role: "img", "aria-label": label },
    half("ahead", 0, area),
    half("behind", 50, area),
    ...[0, 50, 100].flatMap((y) => [
      svg("line", { class: "grid", x1: 0, x2: "100%", y1: `${y}%`, y2: `${y}%` }),
      svg("text", { class: "end", x: -9, y: `${y}%`, dy: "0.35em" }, `${100 - y}%`),
    ]),
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", overflow: "visible" },
      svg("polyline", { points: line }),
    ),
    ...points.map(([x, y]) => svg("circle", { cx: `${x}%`, cy: `${y}%`, r: hands > 20 ? 2 : 4 })),
    ...points.flatMap(([x], hand) =>
      hand && hand % stride === 0
        ? [svg("text", { class: "middle", x: `${x}%`, y: "100%", dy: "1.4em" }, String(hand))]
        : [],
    ),
  );
  return element(
    "figure",
    { class: "chances" },
    chart,
    element("figcaption", {}, "After each hand"),
  );
}

/**
 * The part of the area under the line that is above an even chance, or below it.
 * @param {string} kind
 * @param {number} top
 * @param {string} points
 */
function half(kind, top, points) {
  const viewport = { y: `${top}%`, height: "50%", viewBox: `0 ${top} 100 50` };
  const polygon = svg("polygon", { class: kind, points });
  return svg("svg", { ...viewport, preserveAspectRatio: "none" }, polygon);
}
