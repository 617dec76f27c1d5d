// The list of lessons, with the ways to practise.

import { faceUp } from "../board/cards.js";
import { messageOf, request } from "../ui/api.js";
import { aside, button, element, srOnly } from "../ui/dom.js";

/** @import { Lesson, NewPractice } from "../protocol/learn.js" */

/** @param {Lesson[]} lessons */
export function drawOverview(lessons) {
  const next = lessons.find((lesson) => !isDone(lesson));
  const done = lessons.filter(isDone).length;
  const guided = offer(
    "Your first hand",
    "New to euchre? Play one hand with a guide at your elbow.",
  );
  guided.addControl(
    practiceButton({ guided: true }, "Play the guided hand", guided.say, done === 0),
  );
  return [
    element("h1", { tabindex: "-1" }, "Lessons and puzzles"),
    element("div", { class: "columns" }, guided.element, dailyDealOffer()),
    element("h2", {}, "Lessons"),
    element(
      "p",
      { class: "aside" },
      done
        ? `You have finished ${done} of ${lessons.length}.`
        : "A few minutes each, in any order.",
    ),
    element(
      "ol",
      { class: "columns lessons" },
      ...lessons.map((each) => lessonLink(each, each === next)),
    ),
    puzzlesOffer(),
  ];
}

/** @param {Lesson} lesson */
export function isDone(lesson) {
  return lesson.exercises.every((exercise) => exercise.solved);
}

/**
 * @param {Lesson} lesson
 * @param {boolean} isNext
 */
function lessonLink(lesson, isNext) {
  const emblem = faceUp(lesson.emblem);
  emblem.setAttribute("aria-hidden", "true");
  const solved = lesson.exercises.filter((exercise) => exercise.solved).length;
  const progress = isDone(lesson)
    ? element("span", { class: "done" }, "✓ Finished")
    : aside(`${solved} of ${lesson.exercises.length}`, srOnly(" done"));
  const title = element("b", {}, lesson.title);
  const words = element("span", {}, title, aside(lesson.summary), solved > 0 && progress);
  return element(
    "li",
    {},
    element("a", { href: `#${lesson.key}`, class: isNext ? "panel next" : "panel" }, emblem, words),
  );
}

/**
 * A way to practise, whose sentence and control can be filled in once the server has answered.
 * @param {string} title
 * @param {string} sentence
 */
function offer(title, sentence) {
  const words = element("p", { "aria-live": "polite" }, sentence);
  const made = element("section", { class: "offer" }, element("h2", {}, title), words);
  return {
    element: made,
    /** @param {string} text */
    say: (text) => words.replaceChildren(text),
    /** @param {HTMLElement} control */
    addControl: (control) => made.append(control),
  };
}

/**
 * @param {NewPractice} wanted
 * @param {string} label
 * @param {(text: string) => void} say
 * @param {boolean} [isPrimary]
 */
function practiceButton(wanted, label, say, isPrimary = false) {
  const open = () =>
    request("POST", "api/practice", wanted).then(
      ({ table }) => location.assign(`practice/${table}`),
      (error) => say(messageOf(error)),
    );
  return button({ class: isPrimary ? "button primary" : "button" }, open, label);
}

function dailyDealOffer() {
  const card = offer("The daily deal", "The same cards for everyone. Can you match Master?");
  const control = practiceButton({ daily: true }, "Play today's deal", card.say);
  card.addControl(control);
  request("GET", "api/daily").then(
    ({ table, result }) => {
      if (table) control.textContent = result ? "See today's deal" : "Finish today's deal";
      if (result) card.say(`${result.say} There is a new deal tomorrow.`);
    },
    (error) => card.say(messageOf(error)),
  );
  return card.element;
}

function puzzlesOffer() {
  const card = offer("Your puzzles", "Looking through your games…");
  request("GET", "api/puzzles").then(
    ({ puzzles: waiting, solved }) => {
      const past = solved ? ` You have solved ${solved}.` : "";
      if (waiting.length) {
        const count = waiting.length === 1 ? "One choice" : `${waiting.length} choices`;
        card.say(`${count} from your own games could have been better.${past}`);
        card.addControl(
          element("a", { class: "button primary", href: "#puzzles" }, "Try a puzzle"),
        );
      } else {
        card.say(`Mistakes from your reviewed games come back here. None is waiting.${past}`);
        card.addControl(element("a", { class: "button", href: "history" }, "Review your games"));
      }
    },
    (error) => card.say(messageOf(error)),
  );
  return card.element;
}
