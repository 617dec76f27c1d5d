// What a dialog asks of the table. Nothing is shown as done for longer than it may be true.

import { send, sendGameCommand } from "../session.js";
import { onUpdate, state } from "../state.js";

/** @import { Settings, View } from "../../protocol/table.js" */

const OFFLINE = "You are offline, so that change was not made.";

/**
 * Waits for the table to move on, so that a dialog can stay open until it has.
 * @param {boolean} isSent whether the request left the page
 * @returns {Promise<void>} fails with an Error whose message can be shown
 */
export function tableAnswer(isSent) {
  const { number, status } = state;
  return new Promise((resolve, reject) => {
    if (!isSent) return reject(new Error(OFFLINE));
    const stop = onUpdate(() => {
      const failure = failureSince(status);
      if (!failure && state.number === number) return;
      stop();
      if (failure) reject(new Error(failure));
      else resolve();
    });
  });
}

export function startNewGame() {
  return tableAnswer(sendGameCommand("new_game"));
}

/**
 * Edits the table's setup. A change shows at once, and goes again if the table does not make it.
 * @param {View} view
 * @param {(failure: string) => void} onChange called when there may be something new to show
 */
export function setupEditor(view, onChange) {
  let stored = view.setup;
  /** @type {Settings[]} those sent that the view does not show yet, the oldest first */
  let unanswered = [];
  let { status } = state;
  const read = () => unanswered.at(-1) ?? stored;

  /** @param {Partial<Settings>} changes */
  function write(changes) {
    const setup = { ...read(), ...changes };
    if (isSame(setup, read())) return;
    // The table's answer to a ping has a deadline, which soon shows up a dead connection.
    const isSent = send({ type: "configure", setup }) && send({ type: "ping" });
    if (isSent) unanswered.push(setup);
    onChange(isSent ? "" : OFFLINE);
  }

  const stop = onUpdate(() => {
    const setup = state.view?.setup ?? stored;
    if (!isSame(setup, stored)) unanswered.shift();
    stored = setup;
    const failure = unanswered.length ? failureSince(status) : "";
    if (failure) unanswered = [];
    status = state.status;
    onChange(failure);
  });
  return { read, write, stop };
}

/** @param {typeof state.status} before the status when the request was made */
function failureSince(before) {
  const { offline, status } = state;
  if (offline) return "The connection was lost before the table answered.";
  return status !== before && status.tone === "refusal" ? status.words : "";
}

/** @type {(one: Settings, other: Settings) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);
