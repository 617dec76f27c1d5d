// Requests to the server. Addresses are relative to the site's root, wherever that is mounted.

import { checkServer, serverReturn } from "./lifeline/index.js";

const PATIENCE_MS = 10_000;

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, unless it is a file
 * @returns {Promise<any>} the reply; a failure is an Error whose message can be shown
 */
export function request(method, path, body) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return exchange(path, { method, body: sent }, PATIENCE_MS);
}

/**
 * A GET changes nothing, so while the page is offline it waits and is made again.
 * @param {string} path
 * @param {RequestInit} init
 * @param {number} [patience] in milliseconds
 * @param {boolean} [isSecondTry]
 * @returns {Promise<any>} the reply; a failure is an Error whose message can be shown
 */
export async function exchange(path, init, patience, isSecondTry = false) {
  const response = await fetch(new URL(path, document.baseURI), {
    headers: { "Content-Type": "application/json" },
    signal: patience ? AbortSignal.timeout(patience) : null,
    ...init,
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
  const isOffline = !reply && !(await checkServer());
  if (!reply && (init.method ?? "GET") === "GET") {
    if (isOffline) await serverReturn();
    // The connection may have come back between the failure and the check.
    if (isOffline || !(response || isSecondTry)) return exchange(path, init, patience, !isOffline);
  }
  throw new Error(reply?.error ?? "The game's server cannot be reached.");
}

/** @param {string} table a table's code */
export function socketAddress(table) {
  const address = new URL(`api/tables/${encodeURIComponent(table)}/socket`, document.baseURI);
  return address.href.replace(/^http/, "ws");
}

/**
 * Milliseconds before another try. Chance keeps many browsers from returning all at once.
 * @param {number} failures
 */
export function backoff(failures) {
  return Math.min(250 * 2 ** failures, 4000) * (0.75 + Math.random() / 2);
}
