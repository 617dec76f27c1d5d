// Wires the page together, and sits down at this browser's solo table.

import { backoff, request } from "./api.js";
import { draw } from "./draw/index.js";
import { listenToKeys } from "./input/keyboard.js";
import { listenToTools } from "./input/tools.js";
import { loadPlayer } from "./player.js";
import { onUpdate, update } from "./state.js";
import { openTable } from "./table.js";

/** @param {number} [failures] */
async function playSolo(failures = 0) {
  const tryAgain = () => setTimeout(() => playSolo(failures + 1), backoff(failures));
  try {
    const [{ table }] = await Promise.all([request("POST", "api/solo"), loadPlayer()]);
    openTable(table, tryAgain);
  } catch (error) {
    const words = `${/** @type {Error} */ (error).message} Trying again…`;
    update({ status: { words, tone: "refusal" } });
    tryAgain();
  }
}

onUpdate(draw);
listenToTools();
listenToKeys();
playSolo();
