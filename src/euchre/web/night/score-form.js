// The form for one table's result: each side's points, and who made each loner.

import { button, element } from "../ui/dom.js";
import { nameOf, sideName } from "./words.js";

/** @import { NightTable, NightView, Score } from "./protocol.js" */

/**
 * Build it once for each time that it is opened, so that news from other tables loses no typing.
 * @param {NightView} view
 * @param {NightTable} table
 * @param {object} uses
 * @param {(score: Score) => Promise<unknown>} uses.save its Error's message is shown in the form
 * @param {() => void} [uses.cancel]
 * @param {number} [uses.firstSide] the side to ask about first
 */
export function scoreForm(view, table, { save, cancel, firstSide = 0 }) {
  const points = [0, 1].map((side) => pointsField(sideName(view, table, side), table.score, side));
  const loners = table.seats.map((id, seat) =>
    lonerCounter(nameOf(view, id), table.score?.loners[seat] ?? 0),
  );
  const sides = [firstSide, 1 - firstSide];
  const trouble = element("p", { class: "error", role: "alert" });
  const form = element(
    "form",
    { class: "score-form", novalidate: "" },
    group("Points", ...sides.map((side) => points[side].label)),
    group("Loners made", ...sides.flatMap((side) => [loners[side].row, loners[side + 2].row])),
    trouble,
    element(
      "div",
      { class: "actions" },
      element("button", { class: "button primary" }, "Save result"),
      cancel && button({ class: "button" }, cancel, "Cancel"),
    ),
  );
  let isSaving = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    trouble.textContent = "";
    try {
      const score = {
        points: points.map(({ read }) => read()),
        loners: loners.map(({ read }) => read()),
      };
      await save(/** @type {Score} */ (score));
    } catch (error) {
      trouble.textContent = /** @type {Error} */ (error).message;
    }
    isSaving = false;
  });
  return form;
}

/**
 * @param {string} legend
 * @param {...HTMLElement} rows
 */
function group(legend, ...rows) {
  return element("fieldset", {}, element("legend", {}, legend), ...rows);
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
  return { label: element("label", {}, element("span", { class: "names" }, names), input), read };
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
    return button({ class: "button", "aria-label": label }, press, sign);
  };
  const row = element(
    "div",
    { class: "counter" },
    element("span", { class: "names" }, name),
    step("−", `One loner fewer for ${name}`, -1),
    shown,
    step("+", `One more loner for ${name}`, 1),
  );
  return { row, read };
}
