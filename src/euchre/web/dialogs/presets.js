// Sets of rules to choose in one tap: the built-in ones, and those that the player has saved.

import { all, button, element, fill } from "../dom.js";
import { player } from "../player.js";

/** @import { Preset, Rules } from "../protocol.js" */
/** @import { Field } from "./fields.js" */

const MOST_PRESETS = 20;
const LONGEST_NAME = 40;

/**
 * @typedef {object} PresetsSpec
 * @property {() => Rules} read
 * @property {(rules: Rules) => void} write
 * @property {(presets: Preset[]) => void} store replaces the player's own presets
 */

/**
 * @param {Rules} one
 * @param {Rules} other
 */
export function sameRules(one, other) {
  return Object.keys(one).every((key) => (one[key] ?? null) === (other[key] ?? null));
}

/**
 * @param {PresetsSpec} spec
 * @returns {Field}
 */
export function presetsField(spec) {
  const list = element("ul", { class: "presets" });
  return {
    element: list,
    refresh() {
      const presets = [...player.catalogue.presets, ...player.preferences.presets];
      fill(list, presets, () => presets.map((preset) => presetItem(preset, spec, list)));
      for (const [index, control] of all(".preset", list).entries()) {
        control.setAttribute("aria-pressed", String(sameRules(presets[index].rules, spec.read())));
      }
    },
  };
}

/**
 * @param {Preset} preset
 * @param {PresetsSpec} spec
 * @param {HTMLElement} list
 */
function presetItem({ name, rules }, { write, store }, list) {
  const isOwn = !player.catalogue.presets.some((each) => each.name === name);
  const remove = () => {
    store(player.preferences.presets.filter((each) => each.name !== name));
    all(".preset", list).at(-1)?.focus();
  };
  return element(
    "li",
    {},
    button(
      { class: "preset" },
      () => write({ hands: null, ...rules }),
      element("b", {}, name),
      " ",
      summary(rules),
    ),
    isOwn && button({ "aria-label": `Delete ${name}` }, remove, "Delete"),
  );
}

/** @param {Rules} rules */
function summary(rules) {
  const names = player.catalogue.house_rules
    .filter(({ key, on }) => rules[key] === on)
    .map(({ name }) => name);
  const length = rules.hands ? `Game of ${rules.hands} hands` : `Game to ${rules.target}`;
  return [length, ...(names.length ? names : ["No house rules"])].join(" · ");
}

/**
 * @param {PresetsSpec} spec
 * @returns {Field}
 */
export function savePresetField({ read, store }) {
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
  return { element: form, refresh() {} };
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
