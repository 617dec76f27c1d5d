// The parts that the printed papers share.

import { element } from "../../ui/dom.js";
import { isolated } from "../../ui/words.js";
import { describeOptions, lengthOfNight, nameOf } from "../words.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { NightTable, NightView } from "../../protocol/nights.js" */

/**
 * A paper with its heading, which starts on a new page.
 * @param {NightView} view
 * @param {string} title
 * @param {...Child} contents
 */
export function paper({ options }, title, ...contents) {
  const night = element("p", {}, `${isolated(options.title)} · ${lengthOfNight(options)}`);
  const head = element("header", {}, element("h2", {}, title), night);
  return element("div", { class: "paper" }, head, ...contents);
}

/**
 * @param {string} kind a class
 * @param {Child[]} headings
 * @param {Child[][]} rows the first cell of each is its heading; a `td` is used as it is
 */
export function grid(kind, headings, rows) {
  const head = headings.map((words) => element("th", { scope: "col" }, words));
  const body = rows.map(([first, ...others]) =>
    element("tr", {}, element("th", { scope: "row" }, first), ...others.map(cell)),
  );
  const thead = element("thead", {}, element("tr", {}, ...head));
  return element("table", { class: kind }, thead, element("tbody", {}, ...body));
}

/** @param {Child} contents */
function cell(contents) {
  return contents instanceof HTMLTableCellElement ? contents : element("td", {}, contents);
}

/**
 * @param {number} columns
 * @param {string} words
 */
export function wideCell(columns, words) {
  return element("td", { colspan: String(columns), class: "wide-cell" }, words);
}

/**
 * Two partners, with the first dealer starred.
 * @param {NightView} view
 * @param {NightTable} table
 * @param {number} side
 */
export function partners(view, { seats, dealer }, side) {
  const names = [side, side + 2].map((seat) =>
    element("span", {}, nameOf(view, seats[seat]), seat === dealer && "\u00a0★"),
  );
  return element("span", { class: "partners" }, names[0], " & ", names[1]);
}

/** @param {NightView} view */
export function roundsToPlay({ rounds }) {
  const left = rounds.filter(({ state }) => state !== "finished");
  return left.length > 0 ? left : rounds;
}

/** @param {NightView} view */
export function smallPrint(view) {
  const lines = describeOptions(view).flatMap(([name, words]) => [
    element("b", {}, `${name}:`),
    ` ${words}. `,
  ]);
  return element("p", { class: "small-print" }, ...lines);
}
