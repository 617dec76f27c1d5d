// The algorithm of docs/fair-deals.md. Tests hold it to the server's, in core/fairness.py.

import { sha256 } from "./sha256.js";

/** @import { Layout, Proof } from "./types.js" */

const DECK = [..."shdc"].flatMap((suit) => [..."9TJQKA"].map((rank) => rank + suit));
const PACKETS = [3, 2, 3, 2, 2, 3, 2, 3];
const SOLO_FIRST_DEALER = 3;

const encoder = new TextEncoder();

/** @param {string} secret */
export function fingerprintOf(secret) {
  const digest = sha256(encoder.encode(secret));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * What each of the proof's deals should have been.
 * @param {Proof} proof
 * @returns {Layout[]}
 */
export function recompute({ secret, contributions, solo, deals }) {
  const seed = [secret, ...contributions.map(({ value }) => value).sort()].join(",");
  const first = solo ? SOLO_FIRST_DEALER : shuffled([0, 1, 2, 3], `${seed}:dealer`)[0];
  return deals.map((_, index) => deal(shuffled(DECK, `${seed}:${index + 1}`), (first + index) % 4));
}

/**
 * @param {string[]} deck
 * @param {number} dealer
 * @returns {Layout}
 */
function deal(deck, dealer) {
  /** @type {string[][]} */
  const hands = [[], [], [], []];
  for (const [index, size] of PACKETS.entries()) {
    hands[(dealer + 1 + index) % 4].push(...deck.splice(0, size));
  }
  return { dealer, hands, kitty: deck };
}

/**
 * @template T
 * @param {T[]} items
 * @param {string} label
 */
function shuffled(items, label) {
  const result = [...items];
  const stream = byteStream(encoder.encode(label));
  for (let last = result.length - 1; last > 0; last--) {
    const other = below(last + 1, stream);
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/**
 * @param {Uint8Array} label
 * @returns {Generator<number, never>}
 */
function* byteStream(label) {
  const message = Uint8Array.from([...label, 0, 0, 0, 0]);
  for (let block = 0; ; block++) {
    new DataView(message.buffer).setUint32(label.length, block);
    yield* sha256(message);
  }
}

/**
 * @param {number} bound
 * @param {Generator<number, never>} stream
 */
function below(bound, stream) {
  for (;;) {
    const byte = stream.next().value;
    if (byte < 256 - (256 % bound)) return byte % bound;
  }
}
