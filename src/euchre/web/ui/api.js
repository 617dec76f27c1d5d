// Requests to the server. A path is relative to the site's root, wherever that is mounted.

import { checkServer, whenOnline } from "./connection-watch.js";

/** @import { Failure } from "../protocol/http.js" */
/** @import { View } from "../protocol/table.js" */
/** @import { Transport } from "../table/session.js" */
/** @import { Match, Method, NoOtherKeys, Path } from "./routes.js" */

const TIMEOUT_MS = 10_000;
const SLOW_AFTER_MS = 2500;

/**
 * What the static site has besides a transport, which leads to a worker on this device.
 * @typedef {object} Extras
 * @property {boolean} isOfflineGame whether it stands in for a server, which has the player's history
 * @property {View | null} savedView the solo table as it was last seen
 * @property {(title: string, need: string, path: string) => void} showNeedsServer
 *   says that something needs a server, and leads to that path there if the site knows one
 */

/** @type {(Transport & Extras) | null} It is null on a server's pages. */
export let staticSite = null;

/** @param {Transport & Extras} site site/main.js gives this before a page's own script runs */
export function setStaticSite(site) {
  staticSite = site;
}

/** The request may or may not have been carried out. */
export class NoReplyError extends Error {}

/**
 * @typedef {object} RequestOptions
 * @property {number} [timeout] the longest silence, in milliseconds
 * @property {() => void} [onSlow] called once if the reply is slow, which then has no time limit
 */

/**
 * A GET changes nothing, so while the page is offline it waits and is sent again.
 * @template {Method} M
 * @template {Path} P
 * @template {Match<M, P>["body"] & NoOtherKeys<B, Match<M, P>["body"]>} B
 * @param {M} method
 * @param {P} path one of those in routes.d.ts
 * @param {B} [body] sent as JSON, unless it is a file
 * @param {RequestOptions} [options]
 * @returns {Promise<Match<M, P>["reply"]>} a failure is an Error whose message can be shown
 */
export async function request(method, path, body, { timeout = TIMEOUT_MS, onSlow } = {}) {
  // double-tap.js listens for this.
  if (method === "POST") dispatchEvent(new Event("post"));
  if (staticSite) return staticSite.request(method, path, body);
  const isFile = body instanceof Blob;
  const init = {
    method,
    headers: { "Content-Type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  };
  const timer = onSlow && setTimeout(onSlow, SLOW_AFTER_MS);
  try {
    return /** @type {Match<M, P>["reply"]} */ (
      await fetchJson(path, init, onSlow ? null : timeout)
    );
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path
 * @param {RequestInit} init
 * @param {number | null} timeout
 * @param {boolean} [isSecondTry]
 * @returns {Promise<unknown>}
 */
async function fetchJson(path, init, timeout, isSecondTry = false) {
  const silence = new AbortController();
  let timer = 0;
  const restartTimer = () => {
    clearTimeout(timer);
    if (timeout) timer = setTimeout(() => silence.abort(), timeout);
  };
  restartTimer();
  const response = await fetch(path, { ...init, signal: silence.signal }).catch(() => null);
  const reply = response?.body && (await readJson(response.body, restartTimer).catch(() => null));
  clearTimeout(timer);
  if (response?.ok && reply) return reply;
  const isOffline = !reply && !(await checkServer());
  if (!reply && init.method === "GET") {
    if (isOffline) await whenOnline();
    // The connection may have come back between the failure and the check.
    if (isOffline || !(response || isSecondTry)) return fetchJson(path, init, timeout, !isOffline);
  }
  const failure = /** @type {Failure | null | undefined} */ (reply);
  if (failure?.error) throw new Error(failure.error);
  throw new NoReplyError("The game's server cannot be reached.");
}

/**
 * A large reply that is still arriving over a slow network is not a dead connection.
 * @param {ReadableStream<Uint8Array>} body
 * @param {() => void} onProgress
 * @returns {Promise<unknown>}
 */
async function readJson(body, onProgress) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()];
  for (let text = ""; ; ) {
    onProgress();
    const { done, value } = await reader.read();
    if (done) return JSON.parse(text);
    text += decoder.decode(value, { stream: true });
  }
}

/**
 * Milliseconds before another try. The random factor keeps browsers from all returning at once.
 * @param {number} failures
 */
export function backoff(failures) {
  return Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** @param {unknown} error whatever was caught */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
