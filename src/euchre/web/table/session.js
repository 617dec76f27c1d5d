// The page's connection to its table. Every message, in either direction, passes through here.

import { onPreferences, player } from "../ui/player.js";
import { state, update } from "./state.js";

/** @import { Act, AnswerTakeBack, ClaimRest, NewGame, Next, Undo } from "../protocol/table.js" */
/** @import { ClientMessage, ServerMessage } from "../protocol/table.js" */
/** @import { Listener } from "../ui/socket.js" */

/**
 * How the page reaches whatever runs the table. main.js chooses one.
 * @typedef {object} Transport
 * @property {typeof import("../ui/api.js").request} request answers one of the server's routes, or
 *   fails with an Error whose message can be shown
 * @property {(table: string, listener: Listener<ServerMessage>) => Connection} connect
 *   follows the table with that code; its first message is a view, and events follow in order
 */

/**
 * @typedef {object} Connection
 * @property {(message: ClientMessage) => boolean} send says whether the message was sent
 * @property {() => void} close
 */

/**
 * @template Move
 * @typedef {Move extends unknown ? Omit<Move, "at"> : never} Unnumbered
 */

/** @type {Transport} */
let transport;
/** @type {Connection | undefined} */
let connection;
/** The number of the newest view received, which can be ahead of the one on screen. */
let newest = -1;
let isHeld = false;
/** @type {number | null} this browser's member, in the newest view */
let me = null;
/** The member and the agreements that this connection last sent. */
let agreed = "";
/** @type {Set<(message: ServerMessage) => void>} */
const listeners = new Set();

/** @param {Transport} given */
export function setTransport(given) {
  transport = given;
}

/** @type {Transport["request"]} */
export const request = (...parameters) => transport.request(...parameters);

/** @param {(message: ServerMessage) => void} listener called as each message arrives */
export function onMessage(listener) {
  listeners.add(listener);
}

/**
 * @param {string} table a table's code
 * @param {() => void} onNotFound called if there is no such table for this browser
 */
export function connect(table, onNotFound) {
  let isReconnected = false;
  connection?.close();
  connection = transport.connect(table, {
    onMessage(message) {
      if ("view" in message) {
        newest = message.number;
        // The server forgets a hold when its connection ends.
        if (isReconnected && isHeld && message.view.can.hold) send({ type: "hold", held: true });
        isReconnected = false;
        me = message.view.me;
        sendAgreements();
      }
      for (const listener of listeners) listener(message);
    },
    onStatus(online) {
      isReconnected = online;
      agreed = "";
      // The saved table gives way to the real one, which comes next.
      if (state.pause === "opening") update({ view: null, pause: null });
      update({ offline: !online, sent: false });
    },
    onNotFound,
  });
}

/**
 * @param {ClientMessage} message
 * @returns {boolean} whether it was sent
 */
export function send(message) {
  return connection?.send(message) ?? false;
}

/** A person's agreements are preferences, which go with them, so each table has to be told. */
function sendAgreements() {
  if (me === null) return;
  const { catalogue, preferences } = player;
  const agreements = catalogue.agreements.map(({ key }) => key).filter((key) => preferences[key]);
  const news = `${me} ${agreements}`;
  if (news !== agreed && send({ type: "agree", agreements })) agreed = news;
}
onPreferences(sendAgreements);

/**
 * Answers the view on screen. No other move is sent until the table has replied.
 * @param {Unnumbered<Act | AnswerTakeBack | ClaimRest | NewGame | Next | Undo>} move
 */
export function sendMove(move) {
  if (!state.sent && send({ ...move, at: state.number })) update({ sent: true });
}

/**
 * Starting or stopping a game does not depend on the cards, so it answers the newest view.
 * @param {"new_game" | "abandon" | "put_aside"} type
 */
export function sendGameCommand(type) {
  return send({ type, at: newest });
}

/** Whether the table is standing still for this page. */
export function isHolding() {
  return isHeld && Boolean(state.view?.can.hold);
}

/** @param {boolean} held whether the computer players should wait, at a table where they can */
export function hold(held) {
  if (isHeld === held) return;
  isHeld = held;
  if (state.view?.can.hold) send({ type: "hold", held });
}
