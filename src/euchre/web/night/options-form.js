// The fields for a night's options, when it is created and when they are changed.

import { rulesEditor, withoutLength } from "../rules/editor.js";
import { all, element } from "../ui/dom.js";
import { checkboxField, field, fieldset, radioField } from "../ui/forms.js";
import { loadPlayer, player } from "../ui/player.js";
import { listed } from "../ui/words.js";
import { TIE_BREAKS, WAYS_TO_PLAY } from "./words.js";

/** @import { Options } from "../protocol/nights.js" */
/** @import { TieBreak } from "./words.js" */

const PARTNERS = {
  changing: { name: "A new partner each round", note: "Everyone has their own score." },
  fixed: { name: "The same partner all night", note: "Each pair meets the others in turn." },
};
const BYES = { average: { name: "The player’s own average" }, points: { name: "A set number" } };
const OPEN = {
  name: "Players may add themselves",
  note: "Anyone with the link or the QR code can join.",
};

/**
 * Each field writes its choice into `draft`.
 * @param {Options} draft
 * @param {number[]} [evenRounds] the numbers of rounds that give everyone as many byes
 */
export async function optionFields(draft, evenRounds = []) {
  await loadPlayer();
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
    play: radioField("How will you play?", WAYS_TO_PLAY, draft.play, (play) => change({ play })),
    partners: radioField("Partners", PARTNERS, draft.partners, (partners) => change({ partners })),
    rounds: field("Rounds", rounds, evenRounds.length > 0 ? even : ""),
    length: lengthField(draft),
    bye: byeField(draft),
    ties: tieBreakField(draft),
    rules: rulesField(draft),
    open: checkboxField(OPEN, draft.open, (open) => change({ open })),
  };
}

/** @param {Options} draft */
function lengthField(draft) {
  const count = numberInput(draft.length.count, 1, (chosen) => {
    draft.length.count = chosen;
  });
  count.setAttribute("aria-label", "How many");
  const unit = element("select", { "aria-label": "Hands or points" });
  unit.append(new Option("hands", "hands"), new Option("points", "points"));
  unit.value = draft.length.unit;
  unit.addEventListener("change", () => {
    draft.length.unit = unit.value === "hands" ? "hands" : "points";
  });
  return fieldset("A round ends after", element("div", { class: "length" }, count, unit));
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
  const made = radioField("Sitting out (a bye) scores", BYES, chosen, choose);
  made.append(pointsField);
  return made;
}

/**
 * One list for each tie-break in force, and one more to add another.
 * @param {Options} draft
 */
function tieBreakField(draft) {
  const lists = element("div", { class: "stack" });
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
  return fieldset("A tie goes to", lists);
}

/** @param {Options} draft */
function rulesField(draft) {
  const standard = withoutLength(player.catalogue.presets[0].rules);
  // A night's own `length` says when a round ends.
  const hands = () => (draft.length.unit === "hands" ? draft.length.count : null);
  const editor = rulesEditor({
    read: () => ({ ...standard, ...draft.rules, hands: hands() }),
    write(rules) {
      draft.rules = withoutLength(rules);
    },
    lengths: [],
  });
  return fieldset("House rules", editor.element);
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
