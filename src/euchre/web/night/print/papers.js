// The papers with which a night is played: its chart, cards, table sheets and poster.

import { element, paragraph, table } from "../../ui/dom.js";
import { counted, figure, isolated } from "../../ui/words.js";
import { roundsNotSeated } from "../movement.js";
import { partnerOf, placeOf, sidesFrom } from "../rounds.js";
import { byName, lonerMakers, nameOf, namesOf } from "../words.js";
import { paper, partners, roundsToPlay, smallPrint, wideCell } from "./layout.js";

/** @import { Invitation } from "../../protocol/http.js" */
/** @import { NightTable, NightView, Player, Round } from "../../protocol/nights.js" */

// The chart for the wall: round by round, who sits where.

/** @param {NightView} view */
export function seatingChart(view) {
  const key = paragraph("Sit across from your partner. ★ deals first.");
  const rounds = roundsToPlay(view).map((round) => roundChart(round));
  return [paper(view, "Seating", key, smallPrint(view), ...rounds)];
}

/** @param {Round} round */
function roundChart({ number, tables, byes }) {
  const rows = tables.map((table) => [
    `Table ${table.number}`,
    partners(table, 0),
    partners(table, 1),
  ]);
  const resting = namesOf(byes);
  const last = byes.length > 0 ? [["Sitting out", wideCell(2, resting)]] : [];
  // From ten tables a round has a page to itself, and up to sixteen it has room for larger type.
  const kind = tables.length >= 10 && tables.length <= 16 ? "seating roomy" : "seating";
  return table(kind, [`Round ${number}`, "Partners", "Against"], [...rows, ...last]);
}

// A card for each player to carry: where to go in each round, and room for the score.

const CARD_HEADINGS = ["Round", "Table", "Partner", "Us", "Them", "Loners"];

/** @param {NightView} view */
export function playerCards(view) {
  const rounds = roundsToPlay(view);
  const inRounds = new Set(
    rounds.flatMap(({ tables, byes }) => [...byes, ...tables.flatMap(({ seats }) => seats)]),
  );
  const players = byName(view.players).filter(({ id }) => inRounds.has(id));
  const cards = players.map((player) => playerCard(view, player));
  return [element("div", { class: "paper cut-apart" }, ...cards)];
}

/**
 * @param {NightView} view
 * @param {Player} player
 */
function playerCard(view, { id, name }) {
  const { title, bye } = view.options;
  const rows = view.rounds.map((round) => [String(round.number), ...cardRow(round, id)]);
  const later = roundsNotSeated(view).map((number) => [String(number), "", "", "", "", ""]);
  const rest = bye === "average" ? "your average" : counted(bye, "point");
  return element(
    "div",
    { class: "score-card" },
    element("h2", {}, isolated(name)),
    paragraph(isolated(title)),
    table("ruled", CARD_HEADINGS, [...rows, ...later, ["Total", ...cardTotals(view, id)]]),
    paragraph(`★ You deal first. Sitting out scores ${rest}. Count only your own loners.`),
  );
}

/**
 * They are left to be written in, until the night is over.
 * @param {NightView} view
 * @param {Player["id"]} id
 */
function cardTotals({ state, standings }, id) {
  const row = standings.find(({ players }) => players.includes(id));
  if (state !== "over" || !row?.ranked) return [wideCell(2, ""), "", "", ""];
  const loners = row.own_loners[row.players.indexOf(id)];
  return [wideCell(2, `Place ${row.place}`), figure(row.total), "", String(loners)];
}

/**
 * @param {Round} round
 * @param {Player["id"]} id
 */
function cardRow(round, id) {
  const place = placeOf(round, id);
  if (!place) return [wideCell(2, round.byes.includes(id) ? "Sit out" : "Away"), "", "–", "–"];
  const { table, seat } = place;
  const score = table.state === "playing" ? null : table.score;
  const figures = score
    ? [...sidesFrom(place).map((side) => score.points[side]), score.loners[seat]].map(String)
    : ["", "", ""];
  return [
    element("b", {}, String(table.number), seat === table.dealer && "★"),
    nameOf(partnerOf(place)),
    ...figures,
  ];
}

// A sheet that stays on each table, with a box for every hand of every round.

/** More than this would be too narrow to write in, so a longer round gets one wide box. */
const MOST_BOXES = 12;

const SCORING = "Three or four tricks: 1. All five: 2. All five alone (a loner): 4. A euchre: 2";

/** @param {NightView} view */
export function tableSheets(view) {
  const rounds = roundsToPlay(view);
  const numbers = new Set(rounds.flatMap(({ tables }) => tables.map(({ number }) => number)));
  const key = `${SCORING}${view.options.rules.defend_alone ? ", or 4 alone" : ""}. ★ deals first.`;
  return [...numbers].map((number) => {
    const tallies = rounds.map((round) => {
      const table = round.tables.find((each) => each.number === number);
      return table && tally(round, number, table);
    });
    const { length } = view.options;
    const later = roundsNotSeated(view).map((round) => tally({ number: round, length }, number));
    return paper(view, `Table ${number}`, paragraph(key), ...tallies, ...later);
  });
}

/**
 * @param {Pick<Round, "number" | "length">} round
 * @param {number} tableNumber
 * @param {NightTable} [seated] without it, the names are left to be written in
 */
function tally({ number, length: { unit, count } }, tableNumber, seated) {
  const hands =
    unit === "hands" && count <= MOST_BOXES
      ? Array.from({ length: count }, (_, hand) => String(hand + 1))
      : ["Points, hand by hand"];
  const boxes = [...hands, "Total", "Loners by"];
  const score = seated?.state === "playing" ? null : seated?.score;
  const rows = [0, 1].map((side) => [
    seated ? partners(seated, side) : "",
    ...hands.map(() => ""),
    String(score?.points[side] ?? ""),
    seated && score && lonerMakers(seated, score, side),
  ]);
  return table("ruled tally", [`Round ${number}, table ${tableNumber}`, ...boxes], rows);
}

// A poster for the door, which takes a phone to the night.

/**
 * @param {NightView} view
 * @param {Invitation} invitation
 */
export function poster({ options }, { link, code, qr, notice }) {
  const purpose = options.open ? "join in and find your table" : "find your table";
  return element(
    "div",
    { class: "paper poster" },
    notice && element("p", { class: "error" }, notice),
    element("img", { class: "logo", src: "static/art/icon.svg", alt: "" }),
    element("h2", { dir: "auto" }, options.title),
    paragraph(`Point your phone’s camera here to ${purpose}.`),
    element("img", { class: "qr", src: qr, alt: "QR code of the night’s link" }),
    paragraph("Or go to ", element("b", {}, link)),
    paragraph("The night’s code is ", element("b", { translate: "no" }, code)),
  );
}
