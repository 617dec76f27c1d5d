// The standings as a table.

import { element, srOnly } from "../ui/dom.js";
import { figure, namesOf } from "./words.js";

/** @import { NightView, Standing } from "./protocol.js" */

/**
 * @param {NightView} view
 * @param {{rounds?: boolean, rows?: Standing[]}} [shown] `rounds` adds a column for each round
 */
export function standingsTable(view, { rounds = false, rows = view.standings } = {}) {
  const begun = rounds ? view.rounds.filter(({ state }) => state !== "planned") : [];
  /** @param {...(Node | string)} words */
  const heading = (...words) => element("th", { scope: "col" }, ...words);
  const head = element(
    "tr",
    {},
    heading("Place"),
    heading(view.options.partners === "fixed" ? "Partners" : "Player"),
    ...begun.map(({ number }) => heading(srOnly("Round "), String(number))),
    heading("Loners"),
    heading("Total"),
  );
  const body = rows.map((standing) => row(view, standing, begun.length));
  const table = element(
    "table",
    { class: "standings" },
    element("thead", {}, head),
    element("tbody", {}, ...body),
  );
  if (!rounds) return table;
  // It can take the focus so that the keyboard can scroll it.
  const region = { role: "region", "aria-label": "Scores by round", tabindex: "0" };
  return element("div", { class: "scrolls", ...region }, table);
}

/**
 * @param {NightView} view
 * @param {Standing} standing
 * @param {number} rounds
 */
function row(view, { place, players, total, by_round, loners, parted_by }, rounds) {
  const isYou = players.some((id) => id === view.you.player);
  return element(
    "tr",
    { "data-place": String(place), class: isYou ? "you" : "" },
    element("td", { class: "place" }, element("span", {}, String(place))),
    element(
      "th",
      { scope: "row" },
      namesOf(view, players),
      isYou && " (you)",
      parted_by && element("small", {}, ` tie-break: ${parted_by}`),
    ),
    ...Array.from({ length: rounds }, (_, round) => roundCell(by_round[round])),
    element("td", {}, loners ? String(loners) : "–"),
    element("td", { class: "total" }, figure(total)),
  );
}

/** @param {Standing["by_round"][number] | undefined} result */
function roundCell(result) {
  if (!result) return element("td", {}, "–");
  return element("td", {}, figure(result.points), result.bye && element("small", {}, " bye"));
}
