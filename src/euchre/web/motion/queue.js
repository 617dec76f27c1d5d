// Shows the server's messages one at a time, in order. It waits only on timers, never on an
// animation or a frame, so nothing that the browser skips or cancels can leave it stuck.

import { finishAnimations } from "./flights.js";
import { isPlay, present } from "./scenes.js";

/** @import { ServerMessage } from "../protocol.js" */

/** With more moves than this waiting, the table catches up without ceremony. */
const LONGEST_BACKLOG = 3;

/** @type {ServerMessage[]} */
const waiting = [];
let isPresenting = false;
let endWait = () => {};

/** @param {ServerMessage} message */
export function enqueue(message) {
  waiting.push(message);
  if (isHurried()) endWait();
  if (!isPresenting) presentAll();
}

async function presentAll() {
  isPresenting = true;
  for (let message = waiting.shift(); message; message = waiting.shift()) {
    try {
      await present(message, { wait, isHurried });
    } catch (error) {
      reportError(error);
    }
  }
  isPresenting = false;
}

function isHurried() {
  const kinds = waiting.flatMap((each) =>
    each.type === "event" && isPlay(each.event) ? [each.event.kind] : [],
  );
  const isSuperseded = kinds.includes("undone") || kinds.includes("dealt");
  return document.hidden || isSuperseded || kinds.length > LONGEST_BACKLOG;
}

/** @param {number} milliseconds */
async function wait(milliseconds) {
  if (milliseconds > 0 && !isHurried()) {
    await new Promise((resolve) => {
      endWait = () => resolve(undefined);
      setTimeout(resolve, milliseconds);
    });
  }
  if (isHurried()) finishAnimations();
}
