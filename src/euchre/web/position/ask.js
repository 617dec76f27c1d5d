// A request that the coach may take a while over, as its workers start on first need.

const PROMPT_MS = 2500;

export const WARMING_UP =
  "Master is warming up. The first answer can take a minute or two, and the rest are quick.";

/**
 * @param {string} path
 * @param {() => void} onSlow called once if the answer is not prompt
 * @param {RequestInit} [init]
 * @returns {Promise<any>} the reply; a failure is an Error whose message can be shown
 */
export async function askPatiently(path, onSlow, init = {}) {
  const timer = setTimeout(onSlow, PROMPT_MS);
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(path, { headers, ...init }).catch(() => null);
  const reply = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok && reply) return reply;
  throw new Error(reply?.error ?? "The game's server cannot be reached.");
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
