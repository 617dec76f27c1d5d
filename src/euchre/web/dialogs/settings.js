// Settings. Every change is stored as it is made, so there is nothing to confirm.

import { rulesEditor } from "../rules/editor.js";
import { sameRules } from "../rules/words.js";
import { nameOf, sidesOf } from "../seating.js";
import { onUpdate, state, update } from "../state.js";
import { send } from "../table.js";
import { closeDialog, showDialog } from "../ui/dialog.js";
import { button, element } from "../ui/dom.js";
import { choiceField, switchField } from "../ui/forms.js";
import { player, savePreferences } from "../ui/player.js";
import { closeAndStartNewGame, isGameUnderWay } from "./menu.js";
import { savePresetForm } from "./presets.js";

/** @import { Preferences, Setup, View } from "../protocol.js" */
/** @import { Field } from "../ui/forms.js" */

/**
 * @typedef {object} Editor
 * @property {Setup} setup as last sent, which may be ahead of the view
 * @property {(changes: Partial<Setup>) => void} configure
 * @property {(changes: Partial<Preferences>) => void} prefer
 */

const RULES_WAIT = "The new rules start with the next game.";

const HOST_DECIDES =
  "The host chooses the rules. The menu shows them, under People and invitation.";

const SPEEDS = [
  { value: "relaxed", label: "Relaxed" },
  { value: "normal", label: "Normal" },
  { value: "fast", label: "Fast" },
];

const HELPS = /** @type {const} */ ([
  ["hints", "Allow hints", "Anyone may ask for advice on their turn."],
  ["undo", "Allow undo", "A move may be taken back until somebody else acts."],
]);

const COMFORTS = /** @type {const} */ ([
  ["one_tap", "Play on one tap", "A card is played at once, without being lifted first."],
  ["four_colour", "Four-colour deck", "Diamonds are blue and clubs are green."],
  ["large_text", "Larger text", "Words are bigger all over the table."],
  ["sound", "Sound", "Quiet knocks for cards, bids and your turn."],
]);

/** @param {View | null} view */
export function mayConfigure(view) {
  return Boolean(
    view && !view.practice && (view.solo || (view.me !== null && view.me === view.host)),
  );
}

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
      !mayConfigure(state.view) ||
      !isGameUnderWay() ||
      sameRules(editor.setup.rules, state.view?.game?.rules ?? {});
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
  if (!(mayConfigure(view) || view.practice || view.night))
    body.push(element("p", {}, HOST_DECIDES));
  const footer = element("div", { "aria-live": "polite" }, problem, offer);
  showDialog({ name: "settings", title: "Settings", body, footer }).signal.onabort = () => {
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
  const read = () => editor.setup.rules;
  const own = () => player.preferences.presets;
  const rules = rulesEditor({
    catalogue: player.catalogue,
    own,
    read,
    write: (chosen) => editor.configure({ rules: chosen }),
    lengths: ["target", "hands"],
    forget: (name) => editor.prefer({ presets: own().filter((each) => each.name !== name) }),
    last: savePresetForm(read, (presets) => editor.prefer({ presets })),
  });
  const forHost = {
    "House rules": [rules],
    ...(view.solo ? {} : { "This table": companyFields(editor) }),
    "Computer players": playerFields(view, editor),
  };
  return {
    ...(mayConfigure(view) ? forHost : {}),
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
  const partnerField = choiceField({
    name: `Your partner, ${partner}`,
    options: [{ value: null, label: "Same as the others" }, ...levels],
    read: () => editor.setup.partner_level,
    write: (level) => editor.configure({ partner_level: level }),
  });
  partnerField.element.classList.add("partner-level");
  return [
    choiceField({
      name: "Level",
      options: levels,
      read: () => editor.setup.level,
      write: (level) => editor.configure({ level }),
    }),
    ...(view.solo ? [partnerField] : []),
    choiceField({
      name: "Speed",
      options: SPEEDS,
      read: () => editor.setup.speed,
      write: (speed) => editor.configure({ speed }),
    }),
  ];
}

/** @param {Editor} editor */
function companyFields(editor) {
  const sentence = "When the time runs out, a computer player makes that one move.";
  const limits = player.catalogue.turn_seconds.flatMap((value) =>
    value ? [{ value, label: `${value} s`, sentence }] : [],
  );
  return [
    choiceField({
      name: "Turn timer",
      options: [{ value: null, label: "Off" }, ...limits],
      read: () => editor.setup.turn_seconds,
      write: (seconds) => editor.configure({ turn_seconds: seconds }),
    }),
    ...HELPS.map(([key, name, sentence]) =>
      switchField({
        name,
        sentence,
        read: () => editor.setup[key],
        write: (on) => editor.configure({ [key]: on }),
      }),
    ),
  ];
}
