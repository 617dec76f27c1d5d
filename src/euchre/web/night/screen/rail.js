// The column beside the slides: the tables still out, the loners, and the way to join.

import { element } from "../../ui/dom.js";
import { currentRound, isStillOut } from "../rounds.js";
import { namesOf } from "../words.js";
import { invitation } from "./invitation.js";

/** @import { NightView } from "../protocol.js" */

const MOST_TABLES_NAMED = 10;
const MOST_LONER_MAKERS = 5;

/** @param {NightView} view */
export function rail(view) {
  const isGathering = view.state === "gathering";
  const title = isGathering && view.options.open ? "Scan to join" : "On your phone";
  const news = [stillOut(view), loners(view)].filter((part) => part !== null);
  const way = news.length < 2 && view.state !== "over" && invitation(title);
  return way ? [...news, way] : news;
}

/** @param {NightView} view */
function stillOut(view) {
  const tables = view.state === "playing" ? (currentRound(view)?.tables ?? []) : [];
  const out = tables.filter(isStillOut);
  if (!out.length || out.length === tables.length) return null;
  const numbers = out.map(({ number }) => element("b", {}, `${number} `));
  const list =
    out.length > MOST_TABLES_NAMED
      ? element("p", {}, `${out.length} of ${tables.length}`)
      : element("p", { class: "table-numbers" }, ...numbers);
  return element("section", {}, element("h3", {}, "Tables still out"), list);
}

/** @param {NightView} view */
function loners(view) {
  const makers = view.standings
    .filter(({ loners }) => loners > 0)
    .sort((one, other) => other.loners - one.loners);
  if (!makers.length) return null;
  const lines = makers
    .slice(0, MOST_LONER_MAKERS)
    .map(({ players, loners }) =>
      element(
        "p",
        { class: "tally" },
        element("span", {}, `${namesOf(view, players)} `),
        element("b", {}, String(loners)),
      ),
    );
  const rest = makers.length - lines.length;
  const more = rest > 0 && element("p", {}, `and ${rest} more`);
  return element("section", {}, element("h3", {}, "Loners"), ...lines, more);
}
