// The page's place at a table: what arrives is queued for showing, and moves go out from here.

import { socketAddress } from "./api.js";
import { Connection } from "./connection.js";
import { noteFairness } from "./fair/index.js";
import { enqueue } from "./motion/queue.js";
import { state, update } from "./state.js";

/** @import { ClientMessage, Move, ServerMessage } from "./protocol.js" */

/** @type {Connection | undefined} */
let connection;
let held = false;
/** @type {Set<(message: ServerMessage) => void>} */
const listeners = new Set();

/** @param {(message: ServerMessage) => void} listener hears each message before it is queued */
export function onArrival(listener) {
  listeners.add(listener);
}

/**
 * @param {string} table a table's code
 * @param {() => void} onNoTable called if the server has no such table for this browser
 */
export function openTable(table, onNoTable) {
  let isNewSocket = false;
  connection?.close();
  connection = new Connection(socketAddress(table), {
    onMessage(message) {
      if ("view" in message) noteFairness(message.view, send);
      // A hold ends with its connection, and only a solo table takes one.
      if (isNewSocket && held && "view" in message && message.view.solo)
        send({ type: "hold", held });
      isNewSocket = false;
      for (const listener of listeners) listener(message);
      enqueue(message);
    },
    onPresence(online) {
      isNewSocket = online;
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

/**
 * Starting or ending a game does not depend on the cards, so it answers the newest view.
 * @param {"new_game" | "abandon"} type
 */
export function sendAboutGame(type) {
  return connection ? send({ type, at: connection.number }) : false;
}

/** @param {boolean} wanted whether the computer players should wait */
export function hold(wanted) {
  if (held === wanted) return;
  held = wanted;
  if (state.view?.solo) send({ type: "hold", held });
}
