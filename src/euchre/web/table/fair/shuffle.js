// The shuffle and the deal, worked out again from a game's proof. This repeats core/fairness.py on
// purpose, so that the check does not rest on the server's word, and tests hold the two together.

import { sha256 } from "./sha256.js";

/** @import { WrittenDeal, Proof } from "../../protocol/table.js" */

const BENNY = "B";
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
 * @returns {WrittenDeal[]}
 */
export function recompute({ secret, contributions, solo, rules, deals }) {
  const seed = [secret, ...contributions.map(({ value }) => value).sort()].join(",");
  let dealer = solo ? SOLO_FIRST_DEALER : shuffled([0, 1, 2, 3], `${seed}:dealer`)[0];
  return deals.map(({ redeal }, index) => {
    const due = deal(shuffled(deckOf(rules), `${seed}:${index + 1}`), dealer);
    // A redeal keeps the dealer, so only one that the shuffle bears out is believed.
    if (typeof redeal === "number" && mayRedeal(due, redeal, rules)) return { ...due, redeal };
    dealer = (dealer + 1) % 4;
    return due;
  });
}

/** @param {Proof["rules"]} rules */
function deckOf({ lowest_rank = 9, benny }) {
  const ranks = [..."789TJQKA"].slice(Number(lowest_rank) - 7);
  const suited = [..."shdc"].flatMap((suit) => ranks.map((rank) => rank + suit));
  return benny ? [...suited, BENNY] : suited;
}

/**
 * @param {WrittenDeal} due
 * @param {number} seat
 * @param {Proof["rules"]} rules
 */
function mayRedeal({ hands, kitty }, seat, rules) {
  const aboveTen = hands[seat].map(([rank]) => rank).filter((rank) => !"789T".includes(rank));
  return rules.ace_no_face && kitty[0] !== BENNY && aboveTen.join() === "A";
}

/**
 * @param {string[]} deck
 * @param {number} dealer
 * @returns {WrittenDeal}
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
