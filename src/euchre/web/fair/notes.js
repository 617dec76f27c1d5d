// What this browser writes down before a secret is revealed, and the randomness that it adds.

import { keep, recall } from "./storage.js";

/** @import { Fair, FairView, Kept, Send, Sighting } from "./types.js" */

const MOST_FINGERPRINTS = 4;
const MOST_SIGHTINGS = 300;
const RESEND_MS = 3000;

/** @type {{fingerprint: string, value: string, time: number} | undefined} */
let sent;

/**
 * @param {FairView} view
 * @param {NonNullable<Fair["next"]>} next
 * @param {Send} send
 */
export function noteNextGame(view, { game, fingerprint, contributed }, send) {
  const kept = notesOn(view, game, fingerprint);
  const isMember = view.solo || typeof view.me === "number";
  const isWanted = isMember && !contributed && kept.fingerprints.includes(fingerprint);
  if (isWanted && !kept.answered.includes(fingerprint)) addValue(kept, fingerprint, randomValue());
  const value = kept.values[kept.answered.indexOf(fingerprint)];
  if (contributed && value) kept.accepted = true;
  keep(kept);

  const isOnItsWay = sent?.fingerprint === fingerprint && Date.now() - sent.time < RESEND_MS;
  if (isWanted && !isOnItsWay && send({ type: "contribute", fingerprint, value })) {
    sent = { fingerprint, value, time: Date.now() };
  }
}

/**
 * @param {FairView} view
 * @param {NonNullable<Fair["current"]>} current
 */
export function noteCurrentGame(view, current) {
  const kept = notesOn(view, current.game, current.fingerprint);
  if (view.hand) {
    const { phase, dealer, upcard, trick, last_trick, shown, result } = view.hand;
    // Once a hand is over people may change seats, so `you` no longer says who held what.
    const seat = phase !== "over" && current.dealt ? view.you : null;
    const dealt = seat === null ? [] : (current.dealt ?? []);
    const redealt = result ? result.outcome === "redealt" : null;
    const sighting = sightingOf(kept, { hand: current.hand, dealer, upcard, seat, dealt, redealt });
    sighting.redealt ??= redealt;
    const { held } = sighting;
    const own = seat === null ? [] : view.cards.map(({ card }) => ({ seat, card }));
    const turned = shown?.cards.map((card) => ({ seat: shown.seat, card })) ?? [];
    for (const { seat, card } of [...own, ...turned, ...trick, ...(last_trick?.plays ?? [])]) {
      if (!held[seat].includes(card)) held[seat].push(card);
    }
  }
  keep(kept);
}

/**
 * @param {FairView} view
 * @param {number} game
 * @param {string} fingerprint
 * @returns {Kept}
 */
function notesOn({ table, solo, me, members }, game, fingerprint) {
  /** @type {Kept} */
  const kept = recall(table, game) ?? {
    table,
    game,
    solo,
    name: null,
    fingerprints: [],
    values: [],
    answered: [],
    accepted: false,
    seen: [],
    time: Date.now(),
    ended: false,
    checked: false,
  };
  kept.name = members?.find(({ id }) => id === me)?.name ?? kept.name;
  if (!kept.fingerprints.includes(fingerprint) && kept.fingerprints.length < MOST_FINGERPRINTS) {
    kept.fingerprints.push(fingerprint);
  }
  // Two tabs can make a value at the same instant, and one's notes then replace the other's.
  if (sent?.fingerprint === fingerprint) addValue(kept, fingerprint, sent.value);
  return kept;
}

/**
 * A hand that is shown in two different ways is noted twice, so that the check sees both.
 * @param {Kept} kept
 * @param {Omit<Sighting, "held">} shown
 * @returns {Sighting}
 */
function sightingOf(kept, shown) {
  const known = kept.seen.find(
    ({ hand, dealer, upcard, seat, dealt, redealt }) =>
      hand === shown.hand &&
      dealer === shown.dealer &&
      upcard === shown.upcard &&
      (shown.redealt === null || redealt !== !shown.redealt) &&
      (shown.seat === null || (seat === shown.seat && `${dealt}` === `${shown.dealt}`)),
  );
  if (known) return known;
  const sighting = { ...shown, held: [[], [], [], []] };
  // A game is dated by its first deal, as its fingerprint may have come days before.
  if (!kept.seen.length) kept.time = Date.now();
  if (kept.seen.length < MOST_SIGHTINGS) kept.seen.push(sighting);
  return sighting;
}

/**
 * @param {Kept} kept
 * @param {string} fingerprint
 * @param {string} value
 */
function addValue(kept, fingerprint, value) {
  if (kept.values.includes(value)) return;
  kept.values.push(value);
  kept.answered.push(fingerprint);
}

function randomValue() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
