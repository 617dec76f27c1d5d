// Controls for house rules, made from the server's catalogue.

import { button, element } from "../dom.js";

/** @import { Catalogue, Preset, Rules } from "../protocol.js" */

/**
 * @param {Preset[]} presets
 * @param {Rules} rules those in force
 * @param {(rules: Rules) => void} choose
 */
export function presetButtons(presets, rules, choose) {
  const buttons = presets.map((preset) => {
    const inForce = Object.entries(preset.rules).every(([key, value]) => rules[key] === value);
    const attributes = { "aria-pressed": String(inForce), "data-key": `preset ${preset.name}` };
    return button(
      { class: "button quiet", ...attributes },
      () => choose(preset.rules),
      preset.name,
    );
  });
  return element("div", { class: "actions" }, ...buttons);
}

/**
 * @param {Catalogue} catalogue
 * @param {Rules} rules those in force
 * @param {(rules: Rules) => void} choose
 */
export function ruleSwitches(catalogue, rules, choose) {
  return catalogue.house_rules.map(({ key, name, sentence, on, off }) => {
    const input = element("input", { type: "checkbox", "data-key": key });
    input.checked = rules[key] === on;
    input.addEventListener("change", () => choose({ ...rules, [key]: input.checked ? on : off }));
    const note = element("span", { class: "aside" }, sentence);
    return element("label", {}, input, element("span", {}, element("b", {}, name), " ", note));
  });
}
