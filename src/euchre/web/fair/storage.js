// Where the notes on recent games are kept: in local storage, or failing that in this page.

/** @import { Kept } from "./types.js" */

const PREFIX = "euchre-fair-1:";
const GAMES_KEPT = 30;

/** @type {Map<string, string>} notes that local storage would not take */
const unsaved = new Map();

/**
 * Read afresh each time, because another tab may have added to them.
 * @param {string} table
 * @param {number} game
 */
export function recall(table, game) {
  return read(keyOf({ table, game }));
}

/** The newest first. */
export function recallAll() {
  const keys = new Set([...unsaved.keys(), ...(attempt(() => Object.keys(localStorage)) ?? [])]);
  return [...keys]
    .flatMap((key) => (key.startsWith(PREFIX) && read(key)) || [])
    .sort((a, b) => b.time - a.time || b.game - a.game);
}

/** @param {Kept} kept */
export function keep(kept) {
  const key = keyOf(kept);
  const [before, text] = [textAt(key), JSON.stringify(kept)];
  if (text === before) return;
  if (!before) forgetOldest();
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

function forgetOldest() {
  for (const old of recallAll().slice(GAMES_KEPT - 1)) {
    unsaved.delete(keyOf(old));
    attempt(() => localStorage.removeItem(keyOf(old)));
  }
}

/** @param {{table: string, game: number}} game */
function keyOf({ table, game }) {
  return `${PREFIX}${table}:${game}`;
}

/** @param {string} key */
function textAt(key) {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(key));
}

/**
 * @param {string} key
 * @returns {Kept | null} null also for notes that are damaged
 */
function read(key) {
  const kept = attempt(() => JSON.parse(textAt(key) ?? "null"));
  const lists = [kept?.fingerprints, kept?.values, kept?.answered, kept?.seen];
  return lists.every(Array.isArray) ? kept : null;
}

/**
 * Where storage is switched off, even naming it throws.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
