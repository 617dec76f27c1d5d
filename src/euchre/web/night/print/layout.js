// The parts that the printed papers share.

import { cell, element, paragraph, rowHeading, table } from "../../ui/dom.js";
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
  const night = paragraph(`${isolated(options.title)} · ${lengthOfNight(options)}`);
  const head = element("header", {}, element("h2", {}, title), night);
  return element("div", { class: "paper" }, head, ...contents);
}

/**
 * @param {string} kind a class
 * @param {Child[]} headings
 * @param {Child[][]} rows the first cell of each is its heading; a `td` is used as it is
 */
export function grid(kind, headings, rows) {
  const body = rows.map(([first, ...others]) => {
    const cells = others.map((each) => (each instanceof HTMLTableCellElement ? each : cell(each)));
    return element("tr", {}, rowHeading(first), ...cells);
  });
  return table(kind, headings, body);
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
