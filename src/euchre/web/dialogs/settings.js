// Settings. Every change is stored as it is made, so there is nothing to confirm.

import { button, element } from "../dom.js";
import { player, savePreferences } from "../player.js";
import { nameOf, sidesOf } from "../seating.js";
import { onUpdate, state, update } from "../state.js";
import { send } from "../table.js";
import { closeDialog, showDialog } from "./dialog.js";
import { choiceField, switchField } from "./fields.js";
import { closeAndStartNewGame, isGameUnderWay } from "./menu.js";
import { presetsField, sameRules, savePresetField } from "./presets.js";

/** @import { Preferences, Rules, Setup, View } from "../protocol.js" */
/** @import { Field } from "./fields.js" */
/** @import { PresetsSpec } from "./presets.js" */

/**
 * @typedef {object} Editor
 * @property {Setup} setup as last sent, which may be ahead of the view
 * @property {(changes: Partial<Setup>) => void} configure
 * @property {(changes: Partial<Preferences>) => void} prefer
 */

const RULES_WAIT = "The new rules start with the next game.";

const SPEEDS = [
  { value: "relaxed", label: "Relaxed" },
  { value: "normal", label: "Normal" },
  { value: "fast", label: "Fast" },
];

const COMFORTS = /** @type {const} */ ([
  ["one_tap", "Play on one tap", "A card is played at once, without being lifted first."],
  ["four_colour", "Four-colour deck", "Diamonds are blue and clubs are green."],
  ["large_text", "Larger text", "Words are bigger all over the table."],
  ["sound", "Sound", "Quiet knocks for cards, bids and your turn."],
]);

export function showSettings() {
  const { view } = state;
  if (!view) return;
  const problem = element("p", { class: "problem", role: "alert" });
  const offer = newGameOffer();

  /** @type {Editor} */
  const editor = {
    setup: view.setup,
    configure(changes) {
      const setup = { ...editor.setup, ...changes };
      const went = send({ type: "configure", setup });
      if (went) editor.setup = setup;
      problem.textContent = went ? "" : "You are offline, so that change was not made.";
      refresh();
    },
    prefer(changes) {
      problem.textContent = "";
      savePreferences(changes).catch((error) => {
        problem.textContent = `That change was not saved. ${error.message}`;
      });
      refresh();
    },
  };
  const sections = Object.entries(fieldsBySection(view, editor));

  function refresh() {
    for (const [, fields] of sections) for (const field of fields) field.refresh();
    offer.hidden =
      !isGameUnderWay() || sameRules(editor.setup.rules, state.view?.game?.rules ?? {});
  }

  let { status } = state;
  const stopWatching = onUpdate(() => {
    if (state.status !== status && state.status.tone === "refusal" && state.view) {
      problem.textContent = state.status.words;
      editor.setup = state.view.setup;
    }
    status = state.status;
    refresh();
  });

  refresh();
  const body = sections.flatMap(([title, fields]) => [
    element("h3", {}, title),
    ...fields.map((field) => field.element),
  ]);
  const footer = element("div", { "aria-live": "polite" }, problem, offer);
  showDialog({ name: "settings", title: "Settings", body, footer }).onabort = () => {
    stopWatching();
    if (!offer.hidden) update({ status: { words: RULES_WAIT, tone: "advice" } });
  };
}

function newGameOffer() {
  return element(
    "div",
    { class: "offer" },
    element("p", {}, "Start a new game with these rules?"),
    button(
      { class: "button primary", "aria-label": "Now: start a new game" },
      closeAndStartNewGame,
      "Now",
    ),
    button({}, closeDialog, "After this game"),
  );
}

/**
 * @param {View} view
 * @param {Editor} editor
 * @returns {Record<string, Field[]>}
 */
function fieldsBySection(view, editor) {
  /** @type {PresetsSpec} */
  const rules = {
    read: () => editor.setup.rules,
    write: (changes) => editor.configure({ rules: { ...editor.setup.rules, ...changes } }),
    store: (presets) => editor.prefer({ presets }),
  };
  return {
    Presets: [presetsField(rules)],
    "Computer players": playerFields(view, editor),
    "House rules": [...ruleFields(rules), savePresetField(rules)],
    Comfort: COMFORTS.map(([key, name, sentence]) =>
      switchField({
        name,
        sentence,
        read: () => player.preferences[key],
        write: (on) => editor.prefer({ [key]: on }),
      }),
    ),
  };
}

/**
 * @param {View} view
 * @param {Editor} editor
 */
function playerFields(view, editor) {
  const levels = player.catalogue.levels.map(({ key, name, sentence }) => ({
    value: key,
    label: name,
    sentence,
  }));
  const partner = nameOf(view, sidesOf(view)[0].seats[1]);
  return [
    choiceField({
      name: "Level",
      options: levels,
      read: () => editor.setup.level,
      write: (level) => editor.configure({ level }),
    }),
    choiceField({
      name: `Your partner, ${partner}`,
      options: [{ value: null, label: "Same" }, ...levels],
      read: () => editor.setup.partner_level,
      write: (level) => editor.configure({ partner_level: level }),
    }),
    choiceField({
      name: "Speed",
      options: SPEEDS,
      read: () => editor.setup.speed,
      write: (speed) => editor.configure({ speed }),
    }),
  ];
}

/** @param {{read: () => Rules, write: (changes: Rules) => void}} rules */
function ruleFields({ read, write }) {
  const { targets, house_rules } = player.catalogue;
  return [
    choiceField({
      name: "Points to win",
      options: targets.map((value) => ({ value, label: String(value) })),
      read: () => read().target,
      write: (target) => write({ target }),
    }),
    ...house_rules.map(({ key, name, sentence, off, on }) =>
      switchField({
        name,
        sentence,
        read: () => read()[key] === on,
        write: (wanted) => write({ [key]: wanted ? on : off }),
      }),
    ),
  ];
}
