// Requests to the server. Addresses are relative to the site's root, wherever that is mounted.

const PATIENCE_MS = 10_000;

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, unless it is a file
 * @returns {Promise<any>} the reply; a failure is an Error whose message can be shown
 */
export async function request(method, path, body) {
  const response = await fetch(new URL(path, document.baseURI), {
    method,
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply) return reply;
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
