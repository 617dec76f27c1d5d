// The form for one table's result: each side's points, and who made each loner.

import { NoReplyError, request } from "../ui/api.js";
import { button, element, paragraph } from "../ui/dom.js";
import { actionForm, fieldset } from "../ui/forms.js";
import { nightCode } from "./client.js";
import { nameOf, sideName } from "./words.js";

/** @import { NightTable, Score, ScoreCheck } from "../protocol/nights.js" */

/**
 * The form is built once when it is opened, so that news from other tables loses no typing.
 * @param {number} round
 * @param {NightTable} table
 * @param {(score: Score) => unknown} save may fail with an Error whose message is shown
 * @param {number[]} [sides] in the order in which to ask about them
 */
export function scoreForm(round, table, save, sides = [0, 1]) {
  const points = [0, 1].map((side) => pointsField(sideName(table, side), table.score, side));
  const loners = table.seats.map((id, seat) =>
    lonerCounter(nameOf(id), table.score?.loners[seat] ?? 0),
  );
  async function submit() {
    /** @type {Score} */
    const score = {
      points: [points[0].read(), points[1].read()],
      loners: [loners[0].read(), loners[1].read(), loners[2].read(), loners[3].read()],
    };
    const asked = { round, table: table.number, score };
    const doubt = await doubtAbout(asked);
    if (doubt) askAgain(form, table, score, doubt, () => save(score));
    else await save(score);
  }
  const fields = [
    fieldset("Points", ...sides.map((side) => points[side].label)),
    fieldset("Loners made", ...sides.flatMap((side) => [loners[side].row, loners[side + 2].row])),
  ];
  const form = actionForm("Save result", submit, { fields });
  form.classList.add("score-form");
  return form;
}

/**
 * With no reply the score is sent unchecked, since that is tried again until it arrives. The
 * organiser's page still points out a player's unlikely score.
 * @param {ScoreCheck} asked
 */
async function doubtAbout(asked) {
  try {
    return (await request("POST", `api/nights/${nightCode}/check`, asked)).doubt;
  } catch (error) {
    if (error instanceof NoReplyError) return null;
    throw error;
  }
}

/**
 * Puts the question in the form's place, so that a second tap on Save cannot answer it.
 * @param {HTMLElement} form
 * @param {NightTable} table
 * @param {Score} score
 * @param {string} doubt
 * @param {() => unknown} save
 */
function askAgain(form, table, { points }, doubt, save) {
  const back = () => {
    question.replaceWith(form);
    form.querySelector("input")?.focus();
  };
  const heading = element("h3", { tabindex: "-1" }, "Is that right?");
  const sides = points.map((count, side) =>
    element(
      "p",
      { class: "spread entry" },
      `${sideName(table, side)} `,
      element("b", {}, `${count}`),
    ),
  );
  const question = element(
    "div",
    { class: "stack doubt" },
    heading,
    element("div", {}, ...sides),
    paragraph(doubt),
    button({ class: "button primary large" }, back, "No, change it"),
    actionForm("Yes, save it", save, { isPrimary: false }),
  );
  form.replaceWith(question);
  heading.focus();
}

/**
 * @param {string} names
 * @param {Score | null} score
 * @param {number} side
 */
function pointsField(names, score, side) {
  const value = String(score?.points[side] ?? "");
  const input = element("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    value,
  });
  input.addEventListener("focus", () => input.select());
  const read = () => {
    const typed = input.value.normalize("NFKC").trim();
    if (/^\d+$/.test(typed)) return Number(typed);
    input.focus();
    throw new Error(`Type the points for ${names} as a whole number, or 0 for none.`);
  };
  return {
    label: element(
      "label",
      { class: "spread entry" },
      element("span", { class: "names" }, names),
      input,
    ),
    read,
  };
}

/**
 * @param {string} name
 * @param {number} count
 */
function lonerCounter(name, count) {
  const shown = element("output", { "aria-label": `Loners by ${name}` }, String(count));
  const read = () => Number(shown.value);
  /**
   * @param {string} sign
   * @param {string} label
   * @param {number} change
   */
  const step = (sign, label, change) => {
    const press = () => {
      shown.value = String(Math.max(0, read() + change));
    };
    return button({ "aria-label": label }, press, sign);
  };
  const row = element(
    "div",
    { class: "spread entry counter" },
    element("span", { class: "names" }, name),
    step("−", `One loner fewer for ${name}`, -1),
    shown,
    step("+", `One more loner for ${name}`, 1),
  );
  return { row, read };
}
