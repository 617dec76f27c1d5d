// What was chosen for the night, changing it, and ending the night early.

import { request } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { byId, element, fill } from "../../ui/dom.js";
import { terms } from "../terms.js";
import { actionForm, fold, stack } from "./controls.js";
import { ask, askIfSure, latest, opener } from "./night.js";
import { optionFields } from "./options.js";

/** @import { NightView } from "../protocol.js" */

/** @param {NightView} view */
export function drawSettings(view) {
  const chosen = terms(view);
  const lines = chosen.flatMap(([name, words]) => [
    element("dt", {}, name),
    element("dd", {}, words),
  ]);
  fill(byId("settings"), [chosen, view.state], () => [
    element("dl", {}, ...lines),
    stack(
      view.state !== "over" && opener("Change these", showOptions),
      view.state === "playing" && opener("End the night early", endEarly),
    ),
  ]);
}

function endEarly() {
  const consequence = "No more rounds are played, and everyone sees the winners.";
  askIfSure("End the night now?", consequence, "End the night", { type: "finish" });
}

async function showOptions() {
  const { options, state, even_rounds, rounds: planned } = latest();
  const body = element("div", {});
  const dialog = showDialog({ title: "Rounds and rules", body: [body] });
  const draft = structuredClone(options);
  // Only what was changed is sent, so that a second organiser's changes stay.
  async function save() {
    const before = new Map(Object.entries(options));
    const changes = Object.entries(draft).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key)),
    );
    await ask({ type: "configure", options: Object.fromEntries(changes) });
    dialog.close();
  }
  try {
    const evenRounds = planned.some(({ byes }) => byes.length > 0) ? even_rounds : [];
    const fields = optionFields(draft, await request("GET", "api/player"), evenRounds);
    const { title, play, partners, rounds, length, bye, ties, rules, open } = fields;
    const folds = [
      state === "gathering" && fold("Cards and partners", play, partners),
      fold("Byes and ties", bye, ties),
      fold("House rules", rules),
    ];
    body.append(actionForm("Save", save, [title, rounds, length, open, ...folds]));
  } catch (error) {
    body.append(element("p", { class: "error" }, /** @type {Error} */ (error).message));
  }
}
