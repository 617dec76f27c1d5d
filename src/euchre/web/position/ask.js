// A request that the coach may take a while over, as its workers start on first need.

import { exchange } from "../api.js";

const PROMPT_MS = 2500;

export const WARMING_UP =
  "Master is warming up. The first answer can take a minute or two, and the rest are quick.";

/**
 * @param {string} path
 * @param {() => void} onSlow called once if the answer is not prompt
 * @param {RequestInit} [init]
 * @returns {Promise<any>} the reply; a failure is an Error whose message can be shown
 */
export function askPatiently(path, onSlow, init = {}) {
  const timer = setTimeout(onSlow, PROMPT_MS);
  return exchange(path, init).finally(() => clearTimeout(timer));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
