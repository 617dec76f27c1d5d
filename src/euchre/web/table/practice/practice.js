// A practice table: one deal, with a breakdown that compares it with other results on its cards.

import { closingButton } from "../../ui/dialog.js";
import { buttonLink, byId, element, paragraph, setText } from "../../ui/dom.js";
import { addressOf } from "../../ui/navigation.js";
import { savePreferences } from "../../ui/player.js";
import { counted, signed } from "../../ui/words.js";
import { figureTable, MAIN_BUTTON } from "../breakdown.js";
import { goToPractice, goToReview } from "../moves.js";
import { firstView, onUpdate, state, update } from "../state.js";
import { calendarButton, otherDay, shareButton, tellStreak } from "./daily.js";

/** @import { Practice, View } from "../../protocol/table.js" */
/** @import { Extension } from "../state.js" */

const SITE_TITLE = document.title;
const ABOUT_MASTER = "Master had your cards, and played without looking ahead.";
const LESSONS = addressOf("learn");

const label = element("p", { id: "practice-label", hidden: "" });

/** @returns {Extension} */
export function practice() {
  byId("table").append(label);
  onUpdate(highlightSuggestion);
  firstView(() => true).then(introduce);
  firstView((view) => view.practice?.ending && !state.pause).then(({ practice }) => {
    if (practice?.day) tellStreak(practice.day);
    // If this is not saved, the guided hand is only offered once more.
    if (practice?.kind === "guided")
      savePreferences({ guide_offered: true, guide_finished: true }).catch(() => {});
  });
  return { styles: ["table/practice/practice.css"], draw, menu, breakdown, showNotFound };
}

/** @param {View} view */
function introduce({ practice }) {
  if (!practice || practice.ending) return;
  update({ status: { words: practice.caveat ?? practice.introduction, tone: "news" } });
}

/** The guide's choice glows as a hint does. */
function highlightSuggestion() {
  const suggested = state.view?.practice?.suggested;
  if (suggested && !state.hint && !state.pause) update({ hint: suggested });
}

/** @param {View} view */
function draw({ practice }) {
  if (!practice) return;
  document.title = `${practice.title} · ${SITE_TITLE}`;
  byId("camp").dataset.practice = practice.kind;
  byId("hint").hidden = !practice.hints;
  byId("undo").hidden = !practice.undo;
  label.hidden = false;
  setText(label, practice.caveat ? "Some cards are made up" : titleOf(practice));
}

/** @param {Practice} practice */
function titleOf({ title, day }) {
  const date = day && otherDay(day);
  return date ? `${date} deal` : title;
}

/** @param {View} view */
function breakdown({ table, practice, hand }) {
  if (!practice?.ending || !hand?.result) return [];
  const { say, rows } = practice.ending;
  const steps = nextSteps(table, practice);
  steps[0].className = MAIN_BUTTON.class;
  for (const step of steps) step.setAttribute("aria-describedby", MAIN_BUTTON["aria-describedby"]);
  const comparison = figureTable(rows, {
    Trump: ({ call }) => [call],
    "We took": ({ tricks }) => [counted(tricks, "trick")],
    Points: ({ points }) => [signed(points)],
  });
  return [
    element("h2", { id: "breakdown-title" }, hand.result.title),
    element("p", { id: "breakdown-why" }, rows.length ? element("b", {}, say) : hand.result.why),
    rows.length ? comparison : element("p", { class: "note" }, say),
    practice.caveat && element("p", { class: "aside" }, practice.caveat),
    practice.day && element("p", { id: "about-master", class: "aside" }, ABOUT_MASTER),
    element("div", { class: "next-steps" }, ...steps),
  ];
}

/** @param {View} view */
function menu({ table, practice }) {
  if (!practice) return { first: [], last: [] };
  // The menu lists the lessons already.
  const steps = nextSteps(table, practice).filter((step) => step.getAttribute("href") !== LESSONS);
  const review = practice.ending && practice.kind !== "daily" && reviewButton(table);
  const home = practice.kind === "retry" && buttonLink("./", "Back to your game");
  return { first: [...steps, review, home], last: [] };
}

/**
 * Where the player can go from here, with the likeliest first.
 * @param {string} table
 * @param {Practice} practice
 * @returns {HTMLElement[]}
 */
function nextSteps(table, { day, from, ending }) {
  const lessons = buttonLink(LESSONS, "Lessons");
  if (from) {
    const { review, seat, deal, action } = from;
    const move = `review/${review}#hand=${deal + 1}&step=${action + 1}&seat=${seat}`;
    return [
      closingButton({}, () => goToPractice(from), "Try again"),
      buttonLink(addressOf(move), "Back to the review"),
    ];
  }
  if (day) {
    const home = buttonLink("./", "Back to your game");
    return ending ? [reviewButton(table), shareButton(day), home, calendarButton(day)] : [home];
  }
  return [buttonLink("./", "Play a real game"), lessons];
}

/**
 * It closes the menu first, because a failure is shown on the table.
 * @param {string} table
 */
function reviewButton(table) {
  return closingButton({}, () => goToReview(table, "#hand=1"), "Review this hand");
}

function showNotFound() {
  const panel = byId("breakdown");
  panel.replaceChildren(
    element("h2", { id: "breakdown-title" }, "No such practice hand"),
    paragraph("It opens only in the browser that started it, and is not kept for ever."),
    element(
      "div",
      { class: "next-steps" },
      buttonLink("./", "Play a game"),
      buttonLink(LESSONS, "Lessons"),
    ),
  );
  panel.hidden = false;
  update({ offline: false });
}
