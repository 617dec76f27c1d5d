// One table's result: entering it, correcting it or settling a dispute, with its trail.

import { showDialog } from "../../ui/dialog.js";
import { byId, element } from "../../ui/dom.js";
import { scoreForm } from "../score-form.js";
import { lonerMakers, sideName } from "../words.js";
import { actionForm, aside, fold, paragraph } from "./controls.js";
import { ask, askIfSure, latest, opener } from "./night.js";

/** @import { NightTable, Score } from "../protocol.js" */

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

/**
 * @param {number} round
 * @param {number} number
 */
export function showTable(round, number) {
  const view = latest();
  const table = view.rounds[round - 1].tables.find((each) => each.number === number);
  if (!table) return;
  const at = { round, table: number };
  /** @param {Score} score */
  const save = async (score) => {
    const { rounds } = await ask({ type: "enter", ...at, score, revision: table.revision });
    dialog.close();
    const wasLastOut = table.state === "playing" && rounds[round - 1].state === "finished";
    if (wasLastOut) byId("title").scrollIntoView();
  };
  const closeTable = () => {
    dialog.close();
    const consequence = "Play there stops, and the score so far stands.";
    askIfSure(`Close table ${number}?`, consequence, "Close the table", {
      type: "close table",
      ...at,
    });
  };
  const closing = opener("Close this table", closeTable);
  const isLive = view.options.play !== "cards" && table.state === "playing";
  const parts = isLive
    ? [
        paragraph("They are playing online. If the table has stalled, you can close it."),
        view.options.play === "online" &&
          table.address &&
          element("a", { class: "button", href: table.address }, "Watch"),
        closing,
      ]
    : [table.state === "disputed" && dispute(table, save), scoreForm(view, table, { save })];
  const closer = !isLive && table.state === "playing" && fold("Can’t they finish?", closing);
  const body = [...parts, trail(table), closer];
  const dialog = showDialog({ title: `Round ${round}, table ${number}`, body });
}

/**
 * @param {NightTable} table
 * @param {(score: Score) => unknown} save
 */
function dispute(table, save) {
  const offers = [table.score, table.rival].filter((score) => score !== null);
  return element(
    "div",
    { class: "stack note dispute" },
    paragraph("The players do not agree. Choose a result, or type the right one below."),
    ...offers.map((score) => actionForm(scoreWords(table, score), () => save(score), [], "quiet")),
  );
}

/** @param {NightTable} table */
function trail(table) {
  const lines = table.trail.map(({ time, by, say, score }) =>
    element(
      "li",
      {},
      aside(`${CLOCK.format(time * 1000)} · ${by}`),
      element("div", {}, say),
      score && element("div", {}, scoreWords(table, score)),
    ),
  );
  const list = element("ol", { class: "trail" }, ...lines);
  return lines.length > 0 && fold(`Who entered what (${lines.length})`, list);
}

/**
 * @param {NightTable} table
 * @param {Score} score
 */
function scoreWords(table, score) {
  const view = latest();
  const sides = score.points.map((points, side) => `${sideName(view, table, side)}: ${points}`);
  const loners = lonerMakers(view, table, score);
  return sides.join("\n") + (loners && `\nLoners: ${loners}`);
}
