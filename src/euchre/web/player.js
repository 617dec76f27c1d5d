// This browser's preferences, and the catalogue of what Settings can offer.

import { request } from "./api.js";
import { setSoundOn } from "./sound.js";

/** @import { Catalogue, Preferences } from "./protocol.js" */

/** @type {{preferences: Preferences, catalogue: Catalogue}} */
export const player = {
  preferences: { one_tap: false, four_colour: false, large_text: false, sound: true, presets: [] },
  catalogue: {
    targets: [],
    levels: [],
    house_rules: [],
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
