// This browser's preferences, and the catalogue of what Settings can offer.

import { backoff, request } from "./api.js";
import { setSoundOn } from "./sound.js";
import { update } from "./state.js";

/** @import { Catalogue, Preferences } from "./protocol.js" */

/** @type {{preferences: Preferences, catalogue: Catalogue}} */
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

export async function loadPlayer() {
  Object.assign(player, await request("GET", "api/player"));
  applyPreferences();
}

/** Loads the player, however many tries that takes. */
export async function meetServer() {
  for (let failures = 0; ; failures++) {
    try {
      return await loadPlayer();
    } catch (error) {
      const words = `${/** @type {Error} */ (error).message} Trying again…`;
      update({ status: { words, tone: "refusal" } });
      await new Promise((resolve) => setTimeout(resolve, backoff(failures)));
    }
  }
}

/**
 * The change shows at once. Saves go one at a time, so that the last one made is the one kept.
 * @param {Partial<Preferences>} changes
 */
export function savePreferences(changes) {
  player.preferences = { ...player.preferences, ...changes };
  applyPreferences();
  const save = () => request("PUT", "api/player/preferences", player.preferences);
  lastSave = lastSave.then(save, save);
  return lastSave;
}

function applyPreferences() {
  const { classList } = document.documentElement;
  classList.toggle("four-colour", player.preferences.four_colour);
  classList.toggle("large-text", player.preferences.large_text);
  setSoundOn(player.preferences.sound);
}
