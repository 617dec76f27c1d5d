// The dialog that lists recent games, and the one that reports a failed check.

import { showDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { gameReport } from "./report.js";
import { recall, recallAll } from "./storage.js";
import { HOW_IT_WORKS, LIMITS } from "./words.js";

/** @import { FairView } from "./types.js" */

const GAMES_LISTED = 8;

/** @param {FairView | undefined} view */
export function showGames(view) {
  const reports = endedGames(view).map((game, index) => gameReport(game, index === 0));
  const steps = element("ol", {}, ...HOW_IT_WORKS.map((step) => element("li", {}, step)));
  const summary = element("summary", {}, "How the check works");
  const explanation = element("details", { class: "fair-fold" }, summary, steps);
  explanation.open = !reports.length;
  const limits = element("p", { class: "fair-aside" }, LIMITS);
  const waiting = view && pending(view);
  showDialog({
    name: "fair",
    title: "Check the deals",
    body: [
      waiting && element("p", { class: "fair-aside" }, waiting),
      ...reports,
      explanation,
      limits,
    ],
  });
}

/**
 * @param {string} table
 * @param {number} game
 */
export function showAlarm(table, game) {
  const advice = "Save the proof, and show it to whoever runs this server.";
  showDialog({
    name: "fair",
    title: "A deal check failed",
    body: [gameReport({ table, game }, true), element("p", {}, advice)],
  });
}

/**
 * This table's games, the newest first and whether noted or not, and then those noted elsewhere.
 * @param {FairView | undefined} view
 */
function endedGames(view) {
  const elsewhere = recallAll().filter(({ table, ended }) => ended && table !== view?.table);
  if (!view?.fair) return elsewhere.slice(0, GAMES_LISTED);
  const { table, solo, fair } = view;
  const length = Math.min(fair.revealed, GAMES_LISTED);
  const here = Array.from({ length }, (_, back) => ({ table, solo, game: fair.revealed - back }));
  return [...here, ...elsewhere.slice(0, GAMES_LISTED)];
}

/** @param {FairView} view */
function pending({ table, fair }) {
  if (!fair?.current || fair.current.game <= fair.revealed) {
    return fair?.revealed ? null : "No game has ended at this table yet.";
  }
  const fingerprints = recall(table, fair.current.game)?.fingerprints ?? [];
  return fingerprints.length > 1
    ? "The server has changed its secret for the game being played, which it should never do."
    : "The game being played will be checked when it ends.";
}
