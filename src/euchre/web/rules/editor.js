// Choosing the rules, in Settings, on the advice page and for a night: presets first, and each
// rule by itself on request.

import { all, aside, button, element, fill, lines, setText } from "../ui/dom.js";
import { choiceField, disclosure, errorLine, fieldset, switchField } from "../ui/forms.js";
import { allPresets, player, sameRules } from "../ui/player.js";
import { summary } from "./words.js";

/** @import { Field } from "../ui/forms.js" */
/** @import { Preset } from "../protocol/players.js" */
/** @import { Rules, RuleSwitch } from "../protocol/table.js" */

/**
 * @typedef {object} EditorOptions
 * @property {() => Partial<Rules>} read
 * @property {(rules: Partial<Rules>) => void} write
 * @property {("target" | "hands")[]} lengths the ways to end a game that are chosen here
 * @property {(name: string) => void} [forget] deletes one of the player's own presets
 * @property {HTMLElement[]} [underPresets]
 * @property {HTMLElement} [last] shown after the single rules
 */

/** @typedef {(changes: Partial<Rules>) => void} Change */

/**
 * The player must have been loaded.
 * @param {EditorOptions} spec
 * @returns {Field & {focusPreset: (name: string) => void}}
 */
export function rulesEditor(spec) {
  const list = element("ul", { class: "stack presets" });
  const mix = element("p", { class: "notice" });
  /** @type {Field[]} */
  const fields = [];

  /**
   * Makes a field that says why, just beneath itself, when its choice cannot join the others.
   * @param {(change: Change) => Field} make
   */
  function withRefusal(make) {
    const why = errorLine();
    const field = make((changes) => {
      const rules = { ...spec.read(), ...changes };
      const mixes = player.catalogue.refused_mixes;
      const refused = mixes.find(({ keys }) => keys.every((key) => rules[key]));
      if (!refused) return write(rules);
      why.textContent = refused.why;
      why.scrollIntoView({ block: "nearest" });
      field.refresh();
    });
    fields.push(field);
    return element("div", {}, field.element, why);
  }

  /** @param {Partial<Rules>} rules */
  function write(rules) {
    for (const why of all(".error", root)) why.textContent = "";
    spec.write(rules);
    refresh();
  }

  function refresh() {
    const [rules, presets] = [spec.read(), presetsOnOffer(spec)];
    fill(list, presets, () => presets.map((preset) => presetItem(preset, spec, write)));
    const chosen = presets.map((preset) => sameRules(preset.rules, rules));
    for (const [index, control] of all(".preset", list).entries()) {
      control.setAttribute("aria-pressed", String(chosen[index]));
    }
    setText(mix, chosen.includes(true) ? "" : `Your own mix: ${summary(rules)}`);
    for (const field of fields) field.refresh();
  }

  const groups = player.catalogue.rule_groups.map(({ key, name }) =>
    fieldset(name, ...fieldBuilders(spec, key).map(withRefusal)),
  );
  const root = element(
    "div",
    { class: "stack rules" },
    list,
    ...(spec.underPresets ?? []),
    spec.lengths.includes("target") && withRefusal((change) => targetField(spec, change)),
    disclosure("Choose rule by rule", ...groups, spec.last),
    mix,
  );
  /** @param {string} name */
  function focusPreset(name) {
    all(".preset", list)[allPresets().findIndex((each) => each.name === name)]?.focus();
  }

  refresh();
  return { element: root, refresh, focusPreset };
}

/** @param {EditorOptions} spec */
function presetsOnOffer({ lengths }) {
  if (lengths.length) return allPresets();
  return allPresets().map(({ name, rules }) => ({ name, rules: withoutLength(rules) }));
}

/** @param {Partial<Rules>} rules */
export function withoutLength(rules) {
  const { target, hands, ...others } = rules;
  return others;
}

/**
 * @param {Preset} preset
 * @param {EditorOptions} spec
 * @param {(rules: Partial<Rules>) => void} write
 */
function presetItem({ name, rules }, { forget }, write) {
  const isOwn = !player.catalogue.presets.some((each) => each.name === name);
  const words = lines(element("b", {}, name), " ", aside(summary(rules)));
  return element(
    "li",
    { class: "spread" },
    button({ class: "panel preset" }, () => write(rules), words),
    isOwn && forget && button({ "aria-label": `Delete ${name}` }, () => forget(name), "Delete"),
  );
}

/**
 * @param {EditorOptions} spec
 * @param {string} group
 * @returns {((change: Change) => Field)[]} one for each field of that group
 */
function fieldBuilders(spec, group) {
  const switches = player.catalogue.house_rules
    .filter((rule) => rule.group === group)
    .map((rule) => (/** @type {Change} */ change) => ruleSwitch(spec, rule, change));
  if (group === "deck") return [(change) => deckField(spec, change), ...switches];
  const countsHands = group === "winning" && spec.lengths.includes("hands");
  return countsHands ? [...switches, (change) => handsField(spec, change)] : switches;
}

/**
 * @param {EditorOptions} spec
 * @param {RuleSwitch} rule
 * @param {Change} change
 */
function ruleSwitch({ read }, { key, name, sentence, on, off }, change) {
  return switchField({
    name,
    sentence,
    read: () => read()[key] === on,
    write: (wanted) => change({ [key]: wanted ? on : off }),
  });
}

/** @type {(spec: EditorOptions, change: Change) => Field} */
function targetField({ read }, change) {
  return choiceField({
    name: "Points to win",
    options: player.catalogue.targets.map((value) => ({ value, label: String(value) })),
    read: () => (read().hands ? undefined : read().target),
    write: (target) => change({ target, hands: null }),
  });
}

/** @type {(spec: EditorOptions, change: Change) => Field} */
function handsField({ read }, change) {
  const sentence = "The higher score wins, and a game can be tied. A thrown-in hand counts.";
  return choiceField({
    name: "A number of hands, in place of points",
    options: player.catalogue.hand_counts.map((value) => ({
      value,
      label: `${value} hands`,
      sentence,
    })),
    read: () => read().hands,
    write: (hands) => change({ hands }),
  });
}

/** @type {(spec: EditorOptions, change: Change) => Field} */
function deckField({ read }, change) {
  return choiceField({
    name: "Size",
    options: player.catalogue.decks.map(({ lowest_rank, name, sentence }) => ({
      value: /** @type {Rules["lowest_rank"]} */ (lowest_rank),
      label: name,
      sentence,
    })),
    read: () => read().lowest_rank,
    write: (lowest_rank) => change({ lowest_rank }),
  });
}
