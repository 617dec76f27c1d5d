// The account of a practice hand, beside what else became of the same cards.

import { state } from "../state.js";
import { byId, element, fill } from "../ui/dom.js";
import { waysOn } from "./ways.js";

/** @import { Outcome, View } from "../protocol.js" */

/** @param {View} view */
export function drawEnding(view) {
  const { practice } = view;
  const panel = byId("breakdown");
  const result = state.pause ? null : view.hand?.result;
  panel.hidden = !result;
  byId("camp").classList.toggle("between-hands", Boolean(result));
  if (!result || !practice?.ending) return;

  const { say, rows } = practice.ending;
  fill(panel, [result, practice], () => {
    const { main } = waysOn(view, practice);
    main[0].classList.add("primary");
    for (const way of main) way.setAttribute("aria-describedby", "breakdown-title breakdown-why");
    return [
      element("h2", { id: "breakdown-title" }, result.title),
      element("p", { id: "breakdown-why" }, rows.length ? element("b", {}, say) : result.why),
      rows.length ? comparison(rows) : element("p", { class: "moral" }, say),
      practice.caveat && element("p", { class: "caveat" }, practice.caveat),
      element("div", { class: "onward" }, ...main),
    ];
  });
}

/** @param {Outcome[]} outcomes */
function comparison(outcomes) {
  /**
   * @param {string} heading
   * @param {(outcome: Outcome) => string} cell
   */
  const row = (heading, cell) =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, heading),
      ...outcomes.map((outcome) => element("td", {}, cell(outcome))),
    );
  const headings = outcomes.map(({ label }) => element("th", { scope: "col" }, label));
  return element(
    "table",
    {},
    element("thead", {}, element("tr", {}, element("td", {}), ...headings)),
    element(
      "tbody",
      {},
      row("Trump", ({ call }) => call),
      row("We took", ({ tricks }) => `${tricks} ${tricks === 1 ? "trick" : "tricks"}`),
      row("Points", ({ points }) => `${points > 0 ? "+" : ""}${points}`.replace("-", "−")),
    ),
  );
}
