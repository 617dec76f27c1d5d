// This browser's player: their preferences, what Settings can offer, and what they last typed.

import { request } from "./api.js";

/** @import { Player, Preferences } from "../protocol/players.js" */

/** @type {Player} */
export const player = {
  preferences: {
    one_tap: false,
    four_colour: false,
    large_text: false,
    sound: true,
    guide_offered: false,
    presets: [],
  },
  catalogue: {
    targets: [],
    hand_counts: [],
    levels: [],
    rule_groups: [],
    house_rules: [],
    decks: [],
    refused_mixes: [],
    presets: [],
    phrases: [],
    turn_seconds: [],
  },
};

/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();
/** @type {Set<(preferences: Preferences) => void>} */
const listeners = new Set();

/** Preferences are saved to wherever they were loaded from. */
let send = request;

/** @param {typeof request} [through] for a page that has a transport of its own */
export async function loadPlayer(through = request) {
  send = through;
  Object.assign(player, await send("GET", "api/player"));
  applyPreferences();
}

/**
 * The change shows at once. Saves go one at a time, so that the last one made is the one kept.
 * @param {Partial<Preferences>} changes
 */
export function savePreferences(changes) {
  player.preferences = { ...player.preferences, ...changes };
  applyPreferences();
  const save = () => send("PUT", "api/player/preferences", player.preferences);
  lastSave = lastSave.then(save, save);
  return lastSave;
}

/** @param {(preferences: Preferences) => void} listener called when they are loaded or changed */
export function onPreferences(listener) {
  listeners.add(listener);
}

function applyPreferences() {
  const { classList } = document.documentElement;
  classList.toggle("four-colour", player.preferences.four_colour);
  classList.toggle("large-text", player.preferences.large_text);
  for (const listener of listeners) listener(player.preferences);
}

/**
 * What the browser keeps as a convenience. Nothing is lost if it forgets or refuses to store it.
 * @typedef {"name" | "table" | `night ${string}`} Key
 */

/** @param {Key} key */
export function recall(key) {
  try {
    return localStorage.getItem(`euchre.friends.${key}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {Key} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`euchre.friends.${key}`, value);
  } catch {
    // The player types it again next time.
  }
}
