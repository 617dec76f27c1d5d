// Keeps a view up to date from patches, which come on its socket and in the replies to commands.

import { backoff, request, sleep } from "../ui/api.js";
import { ReconnectingSocket } from "../ui/socket.js";
import { patched } from "./patch.js";

/** @import { Update } from "../protocol/feed.js" */
/** @import { Pong, Refused } from "../protocol/table.js" */

/** @typedef {"online" | "offline" | "missing"} Status "missing" is final */

/** A reply can overtake the socket, whose next patch then applies to an earlier view. */
const VERSIONS_KEPT = 16;
/** A socket can look open and be dead, so a command's result is then fetched. */
const WAIT_FOR_SOCKET_MS = 1500;

/** @template View */
export class Feed {
  #path;
  /** @type {Map<string, View>} by version, oldest first */
  #views = new Map();
  #newest = { number: -1, version: "" };
  /** @type {Update[]} from the socket, for versions that this page does not have yet */
  #waiting = [];
  /** @type {Set<() => void>} each is called whenever a view arrives */
  #watchers = new Set();
  #isFetching = false;
  #isConnected = false;
  /** @type {Status | undefined} */
  #status;
  /** @type {((view: View) => void) | undefined} */
  #onView;
  /** @type {((status: Status) => void) | undefined} */
  #onStatus;

  /** @param {`api/${string}`} path where a GET gives the view, and a POST takes a command */
  constructor(path) {
    this.#path = path;
  }

  /** The newest view, once there is one. */
  get view() {
    return /** @type {View} */ (this.#views.get(this.#newest.version));
  }

  /**
   * @param {(view: View) => void} onView never given a view older than the last
   * @param {(status: Status) => void} [onStatus] it is "online" only once there is a view
   */
  follow(onView, onStatus) {
    this.#onView = onView;
    this.#onStatus = onStatus;
    new ReconnectingSocket(`${this.#path}/socket?patches`, {
      /** @param {Update | Pong | Refused} message */
      onMessage: (message) => message.type === "update" && this.#receive(message),
      onStatus: (isConnected) => {
        this.#isConnected = isConnected;
        if (!isConnected) this.#report("offline");
      },
      onNotFound: () => this.#report("missing"),
    });
    if (this.view) onView(this.view);
  }

  /**
   * The page is given the resulting view before this returns.
   * @param {{type: string}} command
   * @returns {Promise<View>} a refusal is an Error whose message can be shown
   */
  async send(command) {
    if (this.#status !== "online") {
      const base = this.view;
      return this.#apply(await request("POST", this.#address(), command), base);
    }
    const update = await request("POST", this.#address("socket"), command);
    if (!(await this.#arrives(update))) await this.#tryToFetch();
    return this.view;
  }

  /** For a page that does not follow the view. */
  async fetch() {
    const base = this.view;
    return this.#apply(await request("GET", this.#address()), base);
  }

  /** @returns {`api/${string}?since=${string}`} */
  #address(since = this.#newest.version) {
    return `${this.#path}?since=${since}`;
  }

  /**
   * @param {Update} update
   * @returns {Promise<boolean>} whether the socket brought its view, or a later one, in time
   */
  #arrives({ number, version }) {
    return new Promise((resolve) => {
      const finish = (/** @type {boolean} */ hasArrived) => {
        this.#watchers.delete(look);
        resolve(hasArrived);
      };
      const look = () => (this.#views.has(version) || this.#newest.number > number) && finish(true);
      this.#watchers.add(look);
      setTimeout(finish, WAIT_FOR_SOCKET_MS, false);
      look();
    });
  }

  /** @param {Update} update */
  #receive(update) {
    this.#waiting.push(update);
    this.#applyWaiting();
    if (!this.#isFetching) this.#catchUp();
  }

  #applyWaiting() {
    for (const update of this.#waiting.splice(0)) {
      const base = this.#views.get(update.since ?? "");
      if (base) this.#apply(update, base);
      else if (!this.#views.has(update.version)) this.#waiting.push(update);
    }
  }

  /** The first view comes this way too, since a reply is compressed and a socket is not. */
  async #catchUp() {
    this.#isFetching = true;
    try {
      for (let failures = 0; this.#waiting.length > 0; ) {
        if (await this.#tryToFetch()) continue;
        this.#report("offline");
        await sleep(backoff(failures++));
      }
    } finally {
      this.#isFetching = false;
    }
    if (this.#isConnected) this.#report("online");
  }

  /** @returns {Promise<boolean>} whether the server gave the view */
  async #tryToFetch() {
    const base = this.view;
    const update = await request("GET", this.#address()).catch(() => null);
    if (!update) return false;
    this.#apply(update, base);
    this.#applyWaiting();
    this.#waiting = this.#waiting.filter(({ number }) => number > update.number);
    return true;
  }

  /**
   * @param {Update} update
   * @param {View} base
   */
  #apply({ number, version, patch }, base) {
    const view = this.#views.get(version) ?? /** @type {View} */ (patched(base, patch));
    const isNews = number >= this.#newest.number && version !== this.#newest.version;
    if (isNews) this.#newest = { number, version };
    this.#views.set(version, view);
    const older = [...this.#views.keys()].filter((each) => each !== this.#newest.version);
    for (const each of older.slice(0, -VERSIONS_KEPT)) this.#views.delete(each);
    for (const look of this.#watchers) look();
    if (isNews) this.#onView?.(view);
    return view;
  }

  /** @param {Status} status */
  #report(status) {
    if (status === this.#status || this.#status === "missing") return;
    this.#status = status;
    this.#onStatus?.(status);
  }
}
