// How a grade looks. Each has a word and a sign, so that none depends on its colour.

import { element } from "../ui/dom.js";

/** @import { Decision } from "./types.js" */

const SIGNS = { best: "★", fine: "✓", dubious: "?!", mistake: "?", blunder: "??" };

/** @param {Decision} decision */
export function gradeSign({ grade }) {
  return element("span", { class: `sign ${grade}`, "aria-hidden": "true" }, SIGNS[grade]);
}

/** @param {Decision} decision */
export function gradeLine(decision) {
  const title = element("b", {}, decision.title);
  const words = element("span", {}, title, decision.cost && `: ${decision.cost}`);
  return element("span", { class: `grade ${decision.grade}` }, gradeSign(decision), words);
}
