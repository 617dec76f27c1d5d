// The fields for a night's options, when it is made and when they are changed.

import { rulesEditor, withoutLength } from "../../rules/editor.js";
import { all, element } from "../../ui/dom.js";
import { TIE_BREAKS } from "../terms.js";
import { listed } from "../words.js";
import { checkbox, choice, field } from "./controls.js";

/** @import { Catalogue, Preferences } from "../../protocol.js" */
/** @import { Options, TieBreak } from "../protocol.js" */
/** @typedef {{catalogue: Catalogue, preferences: Preferences}} Offer */

/** @type {Record<Options["play"], [string, string]>} */
export const PLAY = {
  cards: ["With real cards", "In a hall or a living room."],
  online: ["Online", "Everyone plays on their own phone or computer."],
  duplicate: ["Online, duplicate", "Every table gets the same deals, so the cards favour nobody."],
};

/** @type {Record<Options["partners"], [string, string]>} */
const PARTNERS = {
  changing: ["A new partner each round", "Everyone has their own score."],
  fixed: ["The same partner all night", "Each pair meets the others in turn."],
};

/**
 * Each field writes its choice into `draft`.
 * @param {Options} draft
 * @param {Offer} offer
 * @param {number[]} [evenRounds]
 */
export function optionFields(draft, offer, evenRounds = []) {
  const title = element("input", { type: "text", dir: "auto", value: draft.title });
  title.placeholder = "Euchre night";
  title.addEventListener("input", () => {
    draft.title = title.value.trim() || title.placeholder;
  });
  /** @param {Partial<Options>} changes */
  const change = (changes) => void Object.assign(draft, changes);
  const rounds = numberInput(draft.rounds, 1, (count) => change({ rounds: count }));
  const even = `Everyone sits out equally often with ${listed(evenRounds, "disjunction")}.`;
  return {
    title: field("Name of the night", title),
    play: radios("How will you play?", PLAY, draft.play, (play) => change({ play })),
    partners: radios("Partners", PARTNERS, draft.partners, (partners) => change({ partners })),
    rounds: field("Rounds", rounds, evenRounds.length > 0 ? even : ""),
    length: lengthField(draft),
    bye: byeField(draft),
    ties: tieBreakField(draft),
    rules: rulesField(draft, offer),
    open: choice(
      checkbox(draft.open, (open) => change({ open })),
      "Players may add themselves",
      "Anyone with the link or the QR code can join.",
    ),
  };
}

/** @param {Options} draft */
function lengthField(draft) {
  const count = numberInput(draft.length.count, 1, (chosen) => {
    draft.length.count = chosen;
  });
  count.ariaLabel = "How many";
  const unit = element("select", { "aria-label": "Hands or points" });
  unit.append(new Option("hands", "hands"), new Option("points", "points"));
  unit.value = draft.length.unit;
  unit.addEventListener("change", () => {
    draft.length.unit = unit.value === "hands" ? "hands" : "points";
  });
  return group("A round ends after", element("div", { class: "pair" }, count, unit));
}

/** @param {Options} draft */
function byeField(draft) {
  const points = numberInput(draft.bye === "average" ? 0 : draft.bye, 0, (bye) => {
    draft.bye = bye;
  });
  const pointsField = field("Points for sitting out", points);
  /** @param {"average" | "points"} kind */
  const choose = (kind) => {
    draft.bye = kind === "average" ? kind : points.valueAsNumber;
    pointsField.hidden = kind === "average";
    points.disabled = kind === "average";
  };
  const chosen = draft.bye === "average" ? "average" : "points";
  choose(chosen);
  /** @type {Record<"average" | "points", [string, string]>} */
  const kinds = { average: ["The player’s own average", ""], points: ["A set number", ""] };
  const made = radios("Sitting out (a bye) scores", kinds, chosen, choose);
  made.append(pointsField);
  return made;
}

/**
 * One list for each tie-break in force, and one more to add another.
 * @param {Options} draft
 */
function tieBreakField(draft) {
  const lists = element("div", { class: "button-grid" });
  const keys = /** @type {TieBreak[]} */ (Object.keys(TIE_BREAKS));

  /** @param {number} place */
  function list(place) {
    const earlier = draft.tie_breaks.slice(0, place);
    const left = keys.filter((key) => !earlier.includes(key));
    const select = element("select", { "aria-label": `Tie-break ${place + 1}` });
    select.append(
      ...left.map((key) => new Option(`${place + 1}. ${TIE_BREAKS[key]}`, key)),
      new Option(place ? "Then share the place" : "Nobody: share the place", ""),
    );
    select.value = draft.tie_breaks[place] ?? "";
    select.addEventListener("change", () => {
      const chosen = left.find((key) => key === select.value);
      const later = draft.tie_breaks.slice(place + 1).filter((key) => key !== chosen);
      draft.tie_breaks = chosen ? [...earlier, chosen, ...later] : earlier;
      draw();
      all("select", lists)[place].focus();
    });
    return select;
  }
  function draw() {
    const shown = keys.slice(0, draft.tie_breaks.length + 1);
    lists.replaceChildren(...shown.map((_, place) => list(place)));
  }
  draw();
  return group("A tie goes to", lists);
}

/**
 * @param {Options} draft
 * @param {Offer} offer
 */
function rulesField(draft, { catalogue, preferences }) {
  const standard = withoutLength(catalogue.presets[0].rules);
  // A night's own `length` says when a round ends.
  const hands = () => (draft.length.unit === "hands" ? draft.length.count : null);
  const editor = rulesEditor({
    catalogue,
    own: () => preferences.presets,
    read: () => ({ ...standard, ...draft.rules, hands: hands() }),
    write(rules) {
      draft.rules = /** @type {Options["rules"]} */ (withoutLength(rules));
    },
    lengths: [],
  });
  return group("House rules", editor.element);
}

/**
 * @template {string} Key
 * @param {string} legend
 * @param {Record<Key, [string, string]>} choices a name and a sentence for each
 * @param {Key} chosen
 * @param {(key: Key) => void} choose
 */
function radios(legend, choices, chosen, choose) {
  const labels = /** @type {Key[]} */ (Object.keys(choices)).map((key) => {
    const input = element("input", { type: "radio", name: legend });
    input.checked = key === chosen;
    input.addEventListener("change", () => choose(key));
    return choice(input, choices[key][0], choices[key][1]);
  });
  return group(legend, ...labels);
}

/**
 * @param {number} value
 * @param {number} least
 * @param {(value: number) => void} choose
 */
function numberInput(value, least, choose) {
  const limits = { min: String(least), required: "", inputmode: "numeric" };
  const input = element("input", { type: "number", value: String(value), ...limits });
  input.addEventListener("input", () => choose(input.valueAsNumber));
  return input;
}

/**
 * @param {string} legend
 * @param {...Node} controls
 */
function group(legend, ...controls) {
  return element("fieldset", {}, element("legend", {}, legend), ...controls);
}
