// The printed night: choosing which papers to print, above a preview of them.

import { messageOf } from "../../ui/api.js";
import { button, byId, element, setText } from "../../ui/dom.js";
import { fetchInvitation, fetchNight, send } from "../client.js";
import { isProgressive } from "../movement.js";
import { withoutPlayoffs } from "../rounds.js";
import { playerCards, poster, seatingChart, tableSheets } from "./papers.js";
import { paperChoice } from "./preview.js";
import { resultsSheet } from "./results.js";
import { tableCards } from "./table-cards.js";

/** @import { Invitation } from "../../protocol/http.js" */
/** @import { NightView } from "../../protocol/nights.js" */

/** The papers that need a plan of the rounds. */
const SEATED_PAPERS = [
  {
    name: "Seating chart",
    note: "For the wall. Who sits where, and who deals.",
    draw: seatingChart,
  },
  { name: "Players’ score cards", note: "Cut them apart. One each.", draw: playerCards },
  { name: "Table sheets", note: "One on each table, to score hand by hand.", draw: tableSheets },
  { name: "Results sheet", note: "Everyone’s points, round by round.", draw: resultsSheet },
];
const TABLE_CARDS = {
  name: "Table cards",
  note: "One on each table. Where its winners and losers go.",
  draw: tableCards,
};

/**
 * @param {NightView} view
 * @param {Invitation} invitation
 */
async function show(view, invitation) {
  document.title = `${view.options.title} · Print`;
  byId("back").setAttribute("href", `n/${view.code}${view.you.organiser ? "/run" : ""}`);
  const isSeated = view.rounds.length > 0;
  /** @param {unknown} draw */
  const isWanted = (draw) => {
    if (view.state === "over") return draw === resultsSheet;
    if (view.playoffs?.made) return false;
    return view.options.play === "cards" || draw === seatingChart;
  };
  const papers = isProgressive(view) ? [TABLE_CARDS, ...SEATED_PAPERS] : SEATED_PAPERS;
  // The other papers need every table of every round, which a player is not sent.
  const onlyResults = view.state === "over" && !view.you.organiser;
  const offered = papers.filter(({ draw }) => isSeated && (!onlyResults || draw === resultsSheet));
  const choices = offered.map(({ name, note, draw }) =>
    paperChoice(name, note, draw(view), isWanted(draw)),
  );
  if (view.playoffs) choices.push(await bracketChoice(view, view.playoffs.made));
  const note = "For the door. A QR code that opens the night.";
  setText(byId("error"), warning(view));
  byId("choices").append(
    ...choices,
    paperChoice("Poster", note, [poster(view, invitation)], !isSeated),
    button({ class: "button primary large" }, () => print(), "Print"),
    element("p", { class: "aside" }, advice(view)),
  );
}

/**
 * @param {NightView} view
 * @param {boolean} isMade
 */
async function bracketChoice(view, isMade) {
  const { bracketSheet, stylesLoaded } = await import("../playoffs/paper.js");
  await stylesLoaded;
  const note = isMade ? "With the results so far." : "Blank, to fill in after the rounds.";
  const isWanted = isMade || (view.state !== "over" && view.options.play === "cards");
  return paperChoice("Playoff bracket", note, bracketSheet(view), isWanted);
}

/** @param {NightView} view */
function warning({ you, state, paper, playoffs }) {
  if (paper?.outdated) {
    return "The list has changed since this seating was printed. The organiser’s page asks what to do.";
  }
  const isPartial = !you.organiser && state === "playing" && !playoffs?.made;
  return isPartial ? "Only the organiser can print the rounds to come." : "";
}

/** @param {NightView} view */
function advice({ rounds, state, paper, playoffs }) {
  if (state === "over" || playoffs?.made) return "";
  if (paper)
    return "This seating now holds. If anybody comes or goes, the organiser is asked first.";
  return rounds.length > 0
    ? "If someone arrives or leaves, the rounds not yet begun change."
    : "Charts and score cards appear here once there are players enough for a table.";
}

/**
 * A page cannot always tell that it is being printed, so the seating holds once it is shown here.
 * @param {NightView} view
 */
function held(view) {
  const isPlanned = view.rounds.some(({ state }) => state === "planned");
  return view.you.organiser && isPlanned ? send({ type: "print" }) : view;
}

/**
 * A night that ended early is described by the rounds that it had. Its playoffs are kept apart.
 * @param {NightView} view
 * @returns {NightView}
 */
function asPlayed(view) {
  const rounds = withoutPlayoffs(view.rounds);
  const count = view.state === "over" ? rounds.length : view.options.rounds;
  return { ...view, rounds, options: { ...view.options, rounds: count } };
}

fetchNight()
  .then(held)
  .then(asPlayed)
  .then(async (night) => show(night, await fetchInvitation()))
  .catch((error) => setText(byId("error"), messageOf(error)));
