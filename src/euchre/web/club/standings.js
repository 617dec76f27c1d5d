// A season's standings as a table.

import { button, cell, element, paragraph, rowHeading, table } from "../ui/dom.js";
import { counted, figure, isolated, unbroken } from "../ui/words.js";
import { clubCode, latestView } from "./client.js";
import { averageFigure, rankingWords } from "./words.js";

/** @import { Ranking, SeasonStanding } from "../protocol/clubs.js" */

export const NO_STANDINGS = "The standings will be here once a night is finished.";

/** A longer table starts with only its top and the reader's own row. */
const SHOWN_WHOLE = 24;
const TOP = 12;

/** Whether the reader has asked for every row, which holds when the table is drawn again. */
let wantsAll = false;

/**
 * @param {SeasonStanding[]} standings
 * @param {Ranking} ranking
 * @param {number | null} you the reader, if they are a member
 */
export function seasonTable(standings, ranking, you) {
  const played = standings.filter(({ nights }) => nights > 0);
  const made = element("div", { class: "season-table" });
  function draw() {
    const isShort = !wantsAll && played.length > SHOWN_WHOLE;
    const shown = played.filter(({ member }, index) => !isShort || index < TOP || member === you);
    made.replaceChildren(
      element("p", { class: "aside" }, rankingWords(ranking)),
      standingsTable(shown, ranking, { you, hasLinks: true }),
      isShort ? button({}, showAll, `Show all ${played.length}`) : "",
    );
  }
  function showAll() {
    wantsAll = true;
    draw();
    made.tabIndex = -1;
    made.focus({ preventScroll: true });
  }
  if (played.length > 0) draw();
  else made.append(paragraph(NO_STANDINGS));
  return made;
}

/** @typedef {{you?: number | null, hasLinks?: boolean}} Reader */

/**
 * @param {SeasonStanding[]} standings
 * @param {Ranking} ranking
 * @param {Reader} [reader] none for the big screen
 */
export function standingsTable(standings, ranking, reader = {}) {
  const measure = ranking.by === "average" ? "Average" : "Points";
  const rows = standings.map((standing) => row(standing, ranking, reader));
  return table("standings", ["Place", "Member", "Nights", "Loners", measure], rows);
}

/**
 * A name that leads to that member's page. An erased member has none.
 * @param {number} member
 * @param {string} name
 */
export function memberLink(member, name) {
  if (!latestView().members.some(({ id }) => id === member)) return name;
  return element("a", { class: "member", href: `c/${clubCode}/m/${member}` }, isolated(name));
}

/**
 * @param {SeasonStanding} standing
 * @param {Ranking} ranking
 * @param {Reader} reader
 */
function row({ member, name, place, total, average, nights, loners }, ranking, { you, hasLinks }) {
  const shownName = hasLinks ? memberLink(member, name) : isolated(name);
  const needed = ranking.least_nights;
  const played = place === null ? `${nights} of ${needed} nights` : counted(nights, "night");
  const facts = loners ? `${played} · ${unbroken(counted(loners, "loner"))}` : played;
  const result = ranking.by === "average" ? averageFigure(average) : figure(total);
  return element(
    "tr",
    { "data-place": String(place ?? ""), class: member === you ? "you" : "" },
    element("td", { class: "place" }, element("span", {}, String(place ?? "–"))),
    rowHeading(shownName, member === you && " (you)", element("small", {}, ` ${facts}`)),
    cell(place === null ? `${nights} of ${needed}` : String(nights)),
    cell(loners ? String(loners) : "–"),
    element("td", { class: "total" }, result),
  );
}
