// The options chosen for the night, changing them, and ending the night early.

import { showDialog } from "../../ui/dialog.js";
import { aside, button, buttonGroup, byId, fill, paragraph, termList } from "../../ui/dom.js";
import { actionForm, disclosure, whenLoaded } from "../../ui/forms.js";
import { latestView, send } from "../client.js";
import { optionFields } from "../options-form.js";
import { roundInPlay } from "../rounds.js";
import { describeOptions } from "../words.js";
import { confirmedButton } from "./buttons.js";

/** @import { NightView } from "../../protocol/nights.js" */

const END_EARLY = {
  title: "End the night now?",
  consequences: ["No more rounds are played, and everyone sees the winners."],
  confirm: "End the night",
};

/** @param {NightView} view */
export function drawSettings(view) {
  const chosen = describeOptions(view);
  fill(byId("settings"), [chosen, view.state, view.cannot_finish], () => [
    termList({}, chosen),
    buttonGroup(
      view.state !== "over" && button({}, showOptions, "Change these"),
      view.state === "playing" &&
        !view.cannot_finish &&
        confirmedButton({}, "End the night early", END_EARLY, { type: "finish" }),
    ),
    view.state === "playing" &&
      view.cannot_finish &&
      paragraph(aside(`The night cannot end yet. ${view.cannot_finish}`)),
  ]);
}

function showOptions() {
  const { club, options, state, even_rounds, rounds: planned, paper } = latestView();
  const draft = structuredClone(options);
  // Only what was changed is sent, so that a second organiser's changes stay.
  async function save() {
    const before = new Map(Object.entries(options));
    const changes = Object.entries(draft).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key)),
    );
    await send({ type: "configure", options: Object.fromEntries(changes) });
    dialog.close();
  }
  async function form() {
    const hasByes = planned.some(({ byes }) => byes.length > 0) && !even_rounds.includes(1);
    const evenRounds = hasByes ? even_rounds : [];
    const fields = await optionFields(draft, evenRounds, state !== "gathering" || !!paper);
    const { title, play, partners, rounds, length, clock, bye, ties, rules, open } = fields;
    const more = [
      state === "gathering" && disclosure("Cards and partners", play, partners, fields.movement),
      disclosure("Byes and ties", bye, ties),
      disclosure("House rules", rules),
    ];
    const playing = roundInPlay(latestView())?.number;
    const keeps = `Round ${playing} has started, so it keeps its length, its clock and its rules.`;
    const note = playing !== undefined && paragraph(aside(keeps));
    const shown = [title, rounds, length, clock, note, open, !club && fields.claims, ...more];
    return [actionForm("Save", save, { fields: shown })];
  }
  const dialog = showDialog({ title: "Rounds and rules", body: [whenLoaded(form)] });
}
