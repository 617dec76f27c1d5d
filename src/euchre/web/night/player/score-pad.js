// Keeping score hand by hand, with large buttons. The last hand's mark enters the result.

import { closingButton, showDialog } from "../../ui/dialog.js";
import { button, element, setAvailable } from "../../ui/dom.js";
import { randomHex } from "../../ui/player.js";
import { counted } from "../../ui/words.js";
import { aboutTable, sidesFrom } from "../rounds.js";
import { nameOf, sideName } from "../words.js";

/** @import { Command, Mark } from "../../protocol/nights.js" */
/** @import { Place } from "../rounds.js" */

/** @typedef {(side: Mark["side"], points: Mark["points"], more?: Partial<Mark>) => void} AddMark */

const PAGE_ID = randomHex(4);

/**
 * @param {Place} place
 * @param {{submit: (command: Command) => void, enterResult: () => void}} actions
 */
export function scorePad(place, { submit, enterResult }) {
  const { round, table, revision } = aboutTable(place);
  const last = place.table.marks.at(-1);
  /** @type {AddMark} */
  const add = (side, points, more) => {
    const hand = { side, points, renege: false, loner: null, ...more };
    // If a tap gets no reply and is repeated, it has the same id, and so cannot count twice.
    const id = [PAGE_ID, revision, ...Object.values(hand)].join();
    submit({ type: "mark", round, table, revision, mark: { id, ...hand } });
  };
  const takeBack = () => last && submit({ type: "unmark", round, table, id: last.id });
  const undo = button({}, takeBack, "Undo");
  setAvailable(undo, Boolean(last));
  const renege = button({}, () => askWhoReneged(place, add), "Renege");
  const columns = sidesFrom(place).map((side) => column(place, side, add));
  return [
    element("div", { class: "pairs score-pad" }, ...columns),
    element("p", { class: "subtitle", role: "status" }, progress(place)),
    element("div", { class: "pairs" }, renege, undo),
    place.round.clock?.rung
      ? button({ class: "button primary" }, enterResult, "That was the last hand")
      : button({}, enterResult, "Enter the result instead"),
  ];
}

/**
 * @param {Place} place
 * @param {Mark["side"]} side
 * @param {AddMark} add
 */
function column(place, side, add) {
  const who = side === place.seat % 2 ? "Us" : "Them";
  /** @param {Mark["points"]} points */
  const pointsButton = (points) => {
    const press = () => (points === 4 ? askWhoWentAlone(place, side, add) : add(side, points));
    const label = `+${points} for ${who.toLowerCase()}`;
    return button({ class: "button dark", "aria-label": label }, press, `+${points}`);
  };
  return element(
    "div",
    { class: "note stack centred" },
    element(
      "h3",
      {},
      `${who} `,
      element("b", { class: "running-score" }, String(place.table.score?.points[side] ?? 0)),
    ),
    element("small", {}, sideName(place.table, side)),
    pointsButton(1),
    pointsButton(2),
    pointsButton(4),
  );
}

/**
 * @param {Place} place
 * @param {Mark["side"]} side
 * @param {AddMark} add
 */
function askWhoWentAlone({ table }, side, add) {
  /** @type {Choice[]} */
  const makers = [side, side + 2].map((loner) => [
    nameOf(table.seats[loner]),
    () => add(side, 4, { loner }),
  ]);
  showChoices("Who made the loner?", [...makers, ["4 points, but no loner", () => add(side, 4)]]);
}

/**
 * @param {Place} place
 * @param {AddMark} add
 */
function askWhoReneged(place, add) {
  /** @param {Mark["side"]} wronged */
  const askPenalty = (wronged) =>
    showChoices(`Penalty to ${sideName(place.table, wronged)}`, [
      ["2 points", () => add(wronged, 2, { renege: true })],
      ["4 points, on a lone hand", () => add(wronged, 4, { renege: true })],
    ]);
  showChoices(
    "Which side reneged?",
    sidesFrom(place).map((side) => [sideName(place.table, side), () => askPenalty(side ? 0 : 1)]),
  );
}

/** @typedef {[label: string, action: () => void]} Choice */

/**
 * @param {string} question
 * @param {Choice[]} choices
 */
function showChoices(question, choices) {
  const buttons = choices.map(([label, action]) =>
    closingButton({ class: "button dark" }, action, label),
  );
  showDialog({ title: question, body: buttons });
}

/** @param {Place} place */
function progress({ round, table, seat }) {
  const last = table.marks.at(-1);
  if (!last) return "After each hand, tap the points that it scored.";
  const { unit, count } = round.length;
  const hand = `Hand ${table.marks.length}${unit === "hands" ? ` of ${count}` : ""}`;
  const scored = `${counted(last.points, "point")} to ${last.side === seat % 2 ? "us" : "them"}`;
  const loner = last.loner === null ? "" : `, a loner by ${nameOf(table.seats[last.loner])}`;
  return `${hand}: ${scored}${last.renege ? " for a renege" : loner}.`;
}
