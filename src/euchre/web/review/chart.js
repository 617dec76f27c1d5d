// The chance of winning after each hand. It is placed in percentages, so its type never shrinks.

import { element } from "../ui/dom.js";

const MOST_LABELS = 7;

/** @param {number} chance */
export function percent(chance) {
  return `${Math.round(chance * 100)}%`;
}

/** @param {number[]} chances at the start, and after each hand */
export function chanceChart(chances) {
  const hands = chances.length - 1;
  const points = chances.map((chance, hand) => [(100 * hand) / hands, 100 - 100 * chance]);
  const line = points.join(" ");
  const area = `0,50 ${line} 100,50`;
  const stride = Math.ceil(hands / MOST_LABELS);
  const label = `From ${percent(chances[0])}, after each hand: ${chances.slice(1).map(percent).join(", ")}`;
  const chart = shape(
    "svg",
    { role: "img", "aria-label": label },
    half("ahead", 0, area),
    half("behind", 50, area),
    ...[0, 50, 100].flatMap((y) => [
      shape("line", { class: "level", x1: 0, x2: "100%", y1: `${y}%`, y2: `${y}%` }),
      shape("text", { class: "chance", x: -9, y: `${y}%`, dy: "0.35em" }, `${100 - y}%`),
    ]),
    shape(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none", overflow: "visible" },
      shape("polyline", { points: line }),
    ),
    ...points.map(([x, y]) => shape("circle", { cx: `${x}%`, cy: `${y}%`, r: hands > 20 ? 2 : 4 })),
    ...points.flatMap(([x], hand) =>
      hand && hand % stride === 0
        ? [shape("text", { x: `${x}%`, y: "100%", dy: "1.4em" }, String(hand))]
        : [],
    ),
  );
  return element("figure", { class: "chart" }, chart, element("figcaption", {}, "After each hand"));
}

/**
 * The part of the area under the line that is above an even chance, or below it.
 * @param {string} kind
 * @param {number} top
 * @param {string} points
 */
function half(kind, top, points) {
  const window = { y: `${top}%`, height: "50%", viewBox: `0 ${top} 100 50` };
  const polygon = shape("polygon", { class: kind, points });
  return shape("svg", { ...window, preserveAspectRatio: "none" }, polygon);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}
