// Deals that can be checked, as docs/fair-deals.md describes them. Only the note-taking loads with
// the table; the checking is fetched when a game has ended.

import { noteCurrentGame, noteNextGame } from "./notes.js";
import { keep, recall, recallAll } from "./storage.js";

/** @import { FairView, Send } from "./types.js" */

const RETRY_MS = 30_000;

/** @type {FairView | undefined} */
let latest;

/**
 * Call this with every view that the socket brings.
 * @param {FairView} view
 * @param {Send} send
 */
export function noteFairness(view, send) {
  const { table, fair } = view;
  if (!fair) return;
  if (fair.current) noteCurrentGame(view, fair.current);
  if (fair.next) noteNextGame(view, fair.next, send);
  const isNews = table !== latest?.table || fair.revealed !== latest.fair?.revealed;
  latest = view;
  if (!isNews) return;
  for (const kept of recallAll()) {
    if (kept.table !== table || kept.game > fair.revealed || kept.checked) continue;
    keep({ ...kept, ended: true });
    checkQuietly(table, kept.game);
  }
}

/** Opens the dialog that lists recent games and says how each one's deals checked. */
export async function showDealCheck() {
  (await import("./dialog.js")).showGames(latest);
}

/**
 * Speaks only of a fault, and only once. A proof that cannot be had is asked for again.
 * @param {string} table
 * @param {number} game
 */
async function checkQuietly(table, game, tries = 3) {
  try {
    const { review } = await import("./review.js");
    const { faults } = await review(table, game);
    if (faults.length) (await import("./dialog.js")).showAlarm(table, game);
    const kept = recall(table, game);
    if (kept) keep({ ...kept, checked: true });
  } catch {
    if (tries > 1) setTimeout(() => checkQuietly(table, game, tries - 1), RETRY_MS);
  }
}
