// The page's place at a table: what arrives is queued for showing, and moves go out from here.

import { socketAddress } from "./api.js";
import { Connection } from "./connection.js";
import { enqueue } from "./motion/queue.js";
import { state, update } from "./state.js";

/** @import { ClientMessage, Move } from "./protocol.js" */

/** @type {Connection | undefined} */
let connection;
let held = false;

/**
 * @param {string} table a table's code
 * @param {() => void} onNoTable called if the server has no such table for this browser
 */
export function openTable(table, onNoTable) {
  connection?.close();
  connection = new Connection(socketAddress(table), {
    onMessage: enqueue,
    onPresence(online) {
      // A hold ends with its connection.
      if (online && held) send({ type: "hold", held });
      update({ offline: !online, sent: false });
    },
    onNoTable,
  });
}

/**
 * @param {ClientMessage} message
 * @returns {boolean} whether it went
 */
export function send(message) {
  return connection?.send(message) ?? false;
}

/**
 * Answer the view on screen. Until the server replies, no other move is sent.
 * @param {Move} move
 */
export function sendMove(move) {
  if (!state.sent && send({ ...move, at: state.number })) update({ sent: true });
}

/** Starting afresh does not depend on the cards, so it answers the newest view, shown or not. */
export function startNewGame() {
  if (connection) send({ type: "new_game", at: connection.number });
}

/** @param {boolean} wanted whether the computer players should wait */
export function hold(wanted) {
  if (held === wanted) return;
  held = wanted;
  send({ type: "hold", held });
}
