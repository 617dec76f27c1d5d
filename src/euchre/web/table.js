// The page's place at a table: what arrives is queued for showing, and moves go out from here.

import { noteFairness } from "./fair/index.js";
import { enqueue } from "./motion/queue.js";
import { state, update } from "./state.js";
import { backoff, messageOf } from "./ui/api.js";
import { onDialogToggle } from "./ui/dialog.js";
import { loadPlayer } from "./ui/player.js";
import { ReconnectingSocket } from "./ui/socket.js";

/** @import { ClientMessage, Move, ServerMessage } from "./protocol.js" */

/** @type {ReconnectingSocket<ServerMessage, ClientMessage> | undefined} */
let connection;
let held = false;
/** @type {Set<(message: ServerMessage) => void>} */
const listeners = new Set();

/** @param {(message: ServerMessage) => void} listener hears each message before it is queued */
export function onArrival(listener) {
  listeners.add(listener);
}

/** Loads the player, however many tries that takes. */
export async function meetServer() {
  for (let failures = 0; ; failures++) {
    try {
      return await loadPlayer();
    } catch (error) {
      update({ status: { words: `${messageOf(error)} Trying again…`, tone: "refusal" } });
      await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
    }
  }
}

/**
 * @param {string} table a table's code
 * @param {() => void} onNoTable called if the server has no such table for this browser
 */
export function openTable(table, onNoTable) {
  let isNewSocket = false;
  connection?.close();
  connection = new ReconnectingSocket(`api/tables/${encodeURIComponent(table)}/socket`, {
    onMessage(message) {
      if ("view" in message) noteFairness(message.view, send);
      // A hold ends with its connection, and only a solo table takes one.
      if (isNewSocket && held && "view" in message && message.view.solo)
        send({ type: "hold", held });
      isNewSocket = false;
      for (const listener of listeners) listener(message);
      enqueue(message);
    },
    onStatus(online) {
      isNewSocket = online;
      update({ offline: !online, sent: false });
    },
    onNotFound: onNoTable,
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
function hold(wanted) {
  if (held === wanted) return;
  held = wanted;
  if (state.view?.solo) send({ type: "hold", held });
}

onDialogToggle(hold);
