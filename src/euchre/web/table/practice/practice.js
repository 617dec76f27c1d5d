// A practice table: one deal, with a breakdown that compares it with other results on its cards.

import { closeDialog } from "../../ui/dialog.js";
import { button, byId, element, setText } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { figureTable, MAIN_BUTTON, signed } from "../breakdown.js";
import { goToPractice, goToReview } from "../moves.js";
import { firstView, onUpdate, state, update } from "../state.js";

/** @import { Practice, View } from "../../protocol/table.js" */
/** @import { Extension } from "../state.js" */

const SITE_TITLE = document.title;

const label = element("p", { id: "practice-label", hidden: "" });

/** @returns {Extension} */
export function practice() {
  byId("table").append(label);
  onUpdate(highlightSuggestion);
  firstView(() => true).then(introduce);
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
  setText(label, practice.caveat ? "Some cards are made up" : practice.title);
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
    rows.length ? comparison : element("p", { class: "summary" }, say),
    practice.caveat && element("p", { class: "caveat" }, practice.caveat),
    element("div", { class: "next-steps" }, ...steps),
  ];
}

/** @param {View} view */
function menu({ table, practice }) {
  if (!practice) return { first: [], last: [] };
  // The menu lists the lessons already.
  const steps = nextSteps(table, practice).filter((step) => step.getAttribute("href") !== "learn");
  const review = practice.ending && practice.kind !== "daily" && reviewButton(table);
  const home = practice.kind !== "guided" && link("./", "Back to your game");
  return { first: [...steps, review, home], last: [] };
}

/**
 * Where the player can go from here, with the likeliest first.
 * @param {string} table
 * @param {Practice} practice
 * @returns {HTMLElement[]}
 */
function nextSteps(table, { kind, from, ending }) {
  const lessons = link("learn", "Lessons");
  if (from) {
    const { review, seat, deal, action } = from;
    const move = `review/${review}#hand=${deal + 1}&step=${action + 1}&seat=${seat}`;
    return [leaveButton("Try again", () => goToPractice(from)), link(move, "Back to the review")];
  }
  if (kind === "daily") return ending ? [reviewButton(table), lessons] : [lessons];
  return [link("./", "Play a real game"), lessons];
}

/** @param {string} table */
function reviewButton(table) {
  return leaveButton("Review this hand", () => goToReview(table, "#hand=1"));
}

/**
 * It closes the menu first, because a failure is shown on the table.
 * @param {string} words
 * @param {() => void} leave
 */
function leaveButton(words, leave) {
  const onPress = () => {
    closeDialog();
    leave();
  };
  return button({}, onPress, words);
}

/**
 * @param {string} href
 * @param {string} words
 */
function link(href, words) {
  return element("a", { class: "button", href }, words);
}

function showNotFound() {
  const panel = byId("breakdown");
  panel.replaceChildren(
    element("h2", { id: "breakdown-title" }, "No such practice hand"),
    element("p", {}, "It opens only in the browser that started it, and is not kept for ever."),
    element("div", { class: "next-steps" }, link("./", "Play a game"), link("learn", "Lessons")),
  );
  panel.hidden = false;
  update({ offline: false });
}
