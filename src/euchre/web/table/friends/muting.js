// Whom this browser does not want to hear at a table. Nobody else is told.

import { disclosure, switchField } from "../../ui/forms.js";
import { recall, remember } from "../../ui/player.js";
import { isolated } from "../../ui/words.js";

/** @import { View } from "../../protocol/table.js" */

const EVERYBODY = "all";

/** @type {Set<string> | undefined} Members' ids. They are kept here too, as storage may be off. */
let muted;

/** @param {View} view */
function mutedAt({ table }) {
  muted ??= new Set(recall(`muted ${table}`).split(" ").filter(Boolean));
  return muted;
}

/**
 * @param {View} view
 * @param {number | undefined} member
 */
export function isMuted(view, member) {
  return member !== view.me && [EVERYBODY, String(member)].some((key) => mutedAt(view).has(key));
}

/** @param {View} view */
export function isAnybodyMuted(view) {
  return mutedAt(view).size > 0;
}

/**
 * @param {View} view
 * @param {() => void} onChange
 */
export function muteSwitches(view, onChange) {
  /** @type {(key: string, name: string, sentence: string) => HTMLElement} */
  const muteSwitch = (key, name, sentence) => {
    const keys = mutedAt(view);
    const write = (/** @type {boolean} */ on) => {
      if (on) keys.add(key);
      else keys.delete(key);
      remember(`muted ${view.table}`, [...keys].join(" "));
      onChange();
    };
    return switchField({ name, sentence, read: () => keys.has(key), write }).element;
  };
  const others = view.members.filter(({ id }) => id !== view.me);
  return disclosure(
    "Mute",
    muteSwitch(EVERYBODY, "Mute everybody", "Only on this device. Nobody is told."),
    ...others.map(({ id, name }) => muteSwitch(String(id), `Mute ${isolated(name)}`, "")),
  );
}
