// Wires the page together, and sits down at the table in its address, or else at the solo one.

import { backoff, request } from "./api.js";
import { byId } from "./dom.js";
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

const invitation = location.pathname.slice(new URL(document.baseURI).pathname.length);
if (invitation.startsWith("t/")) {
  const { visitTable } = await import("./friends/index.js");
  visitTable(invitation.split("/")[1]);
} else {
  byId("friends").hidden = false;
  playSolo();
}
