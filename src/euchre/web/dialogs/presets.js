// Keeping the chosen rules under a name.

import { element } from "../ui/dom.js";
import { player } from "../ui/player.js";

/** @import { Preset, Rules } from "../protocol.js" */

const MOST_PRESETS = 20;
const LONGEST_NAME = 40;

/**
 * @param {() => Rules} read
 * @param {(presets: Preset[]) => void} store replaces the player's own presets
 */
export function savePresetForm(read, store) {
  const input = element("input", {
    id: "preset-name",
    type: "text",
    maxlength: String(LONGEST_NAME),
    autocomplete: "off",
  });
  const outcome = element("p", { "aria-live": "polite" });
  const form = element(
    "form",
    { class: "save-preset" },
    element("label", { for: "preset-name" }, "Name these rules to keep them as a preset"),
    input,
    element("button", { class: "button" }, "Save"),
    outcome,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = input.value.trim();
    const others = player.preferences.presets.filter((each) => each.name !== name);
    const problem = objection(name, others);
    outcome.textContent = problem ?? `Saved “${name}” with the presets above.`;
    if (problem) return;
    store([...others, { name, rules: read() }]);
    input.value = "";
  });
  return form;
}

/**
 * @param {string} name
 * @param {Preset[]} others
 */
function objection(name, others) {
  if (!name) return "Type a name first.";
  if (player.catalogue.presets.some((each) => each.name === name)) {
    return `${name} is a built-in preset. Choose another name.`;
  }
  if (others.length >= MOST_PRESETS)
    return `You can keep ${MOST_PRESETS} presets. Delete one first.`;
  return null;
}
