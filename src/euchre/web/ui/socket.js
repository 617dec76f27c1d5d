// A WebSocket to a table or a feed. It reconnects by itself, and passes on events only in order.

import { backoff } from "./api.js";
import { checkServer, suppressOfflineNotice } from "./connection-watch.js";

/** @import { Update } from "../protocol/feed.js" */
/** @import { ClientMessage, ServerMessage } from "../protocol/table.js" */

const HEARTBEAT_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const NOT_FOUND = 4404;

/**
 * @template Message
 * @typedef {object} Listener
 * @property {(message: Message) => void} onMessage
 * @property {(online: boolean) => void} onStatus
 * @property {() => void} onNotFound there is no such table or night, so the socket has closed for good
 */

/**
 * Without `wait`, a deserted game would go on with stand-ins as soon as this page connected.
 * @param {string} table its code
 * @param {Listener<ServerMessage>} listener
 */
export function connectToTable(table, listener) {
  return new ReconnectingSocket(`api/tables/${encodeURIComponent(table)}/socket?wait`, listener);
}

/** @template {ServerMessage | Update} Incoming */
export class ReconnectingSocket {
  /** The number of the newest view received. */
  number = -1;

  #address;
  #listener;
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #retry = 0;
  #deadline = 0;
  #heartbeat;
  #ended = new AbortController();

  /**
   * @param {string} path relative to the site's root
   * @param {Listener<Incoming>} listener
   */
  constructor(path, listener) {
    this.#address = new URL(path, document.baseURI).href.replace(/^http/, "ws");
    this.#listener = listener;
    const check = () => this.#pingOrReconnect();
    const { signal } = this.#ended;
    // When a phone wakes, its socket can look open and be dead.
    document.addEventListener("visibilitychange", check, { signal });
    for (const name of ["online", "offline", "pageshow"]) addEventListener(name, check, { signal });
    suppressOfflineNotice();
    this.#heartbeat = setInterval(check, HEARTBEAT_MS);
    this.#open();
  }

  /**
   * Nothing is queued for later, because by then the player may have changed their mind.
   * @param {ClientMessage} message
   * @returns {boolean} whether it was sent
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    if (message.type === "ping" || "at" in message) this.#expectAnswer();
    return true;
  }

  close() {
    this.#ended.abort();
    clearInterval(this.#heartbeat);
    this.#dropSocket();
  }

  #open() {
    this.#dropSocket();
    const socket = new WebSocket(this.#address);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => (code === NOT_FOUND ? this.#giveUp() : this.#reconnectLater());
    this.#socket = socket;
    this.number = -1;
    this.#expectAnswer();
  }

  /** @param {Incoming} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (message.type === "pong") {
      if (message.number !== this.number) this.send({ type: "sync" });
    } else if (message.type === "event" && message.number !== this.number + 1) {
      this.send({ type: "sync" });
    } else {
      if (message.type === "view" || message.type === "event" || message.type === "update") {
        this.#advance(message.number);
      }
      this.#listener.onMessage(message);
    }
  }

  /** @param {number} number */
  #advance(number) {
    const isFirst = this.number < 0;
    this.number = number;
    // A server that was down may have been upgraded, which the connection watch finds out.
    if (this.#failures) checkServer();
    this.#failures = 0;
    if (isFirst) this.#listener.onStatus(true);
  }

  #pingOrReconnect() {
    if (this.#socket) this.send({ type: "ping" });
    else this.#open();
  }

  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#reconnectLater(), ANSWER_WITHIN_MS);
  }

  #reconnectLater() {
    this.#dropSocket();
    this.#retry = setTimeout(() => this.#open(), backoff(this.#failures++));
    this.#listener.onStatus(false);
  }

  #giveUp() {
    this.close();
    this.#listener.onNotFound();
  }

  #dropSocket() {
    clearTimeout(this.#retry);
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
