// A socket to one table or night that mends itself, and passes on events only in unbroken order.

import { backoff } from "./api.js";
import { checkServer, relyOnSocket } from "./lifeline/index.js";

/** @import { ClientMessage, ServerMessage } from "./protocol.js" */
/** @import { NightView } from "./night/protocol.js" */

const HEARTBEAT_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const NO_SUCH_TABLE = 4404;

/**
 * @template Message
 * @typedef {object} Listener
 * @property {(message: Message) => void} onMessage
 * @property {(online: boolean) => void} onPresence
 * @property {() => void} onNoTable the connection has ended for good
 */

/** @template {ServerMessage | NightView} [Message=ServerMessage] */
export class Connection {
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
   * @param {string} address
   * @param {Listener<Message>} listener
   */
  constructor(address, listener) {
    this.#address = address;
    this.#listener = listener;
    const check = () => this.#check();
    const { signal } = this.#ended;
    // A phone that wakes can have a socket that is dead and looks open.
    document.addEventListener("visibilitychange", check, { signal });
    for (const name of ["online", "offline", "pageshow"]) addEventListener(name, check, { signal });
    relyOnSocket();
    this.#heartbeat = setInterval(check, HEARTBEAT_MS);
    this.#open();
  }

  /**
   * Nothing is kept for later: by then the player may no longer mean it.
   * @param {ClientMessage} message
   * @returns {boolean} whether it went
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
    socket.onclose = ({ code }) => (code === NO_SUCH_TABLE ? this.#giveUp() : this.#lose());
    this.#socket = socket;
    this.number = -1;
    this.#expectAnswer();
  }

  /** @param {Message} message */
  #receive(message) {
    clearTimeout(this.#deadline);
    this.#deadline = 0;
    if (message.type === "pong") {
      if (message.number !== this.number) this.send({ type: "sync" });
    } else if (message.type === "event" && message.number !== this.number + 1) {
      this.send({ type: "sync" });
    } else {
      if (message.type === "view" || message.type === "event" || message.type === "night") {
        this.#advance(message.number);
      }
      this.#listener.onMessage(message);
    }
  }

  /** @param {number} number */
  #advance(number) {
    const isFirst = this.number < 0;
    this.number = number;
    // The server that has come back may be a newer one.
    if (this.#failures) checkServer();
    this.#failures = 0;
    if (isFirst) this.#listener.onPresence(true);
  }

  #check() {
    if (this.#socket) this.send({ type: "ping" });
    else this.#open();
  }

  #expectAnswer() {
    this.#deadline ||= setTimeout(() => this.#lose(), ANSWER_WITHIN_MS);
  }

  #lose() {
    this.#dropSocket();
    this.#retry = setTimeout(() => this.#open(), backoff(this.#failures++));
    this.#listener.onPresence(false);
  }

  #giveUp() {
    this.close();
    this.#listener.onNoTable();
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
