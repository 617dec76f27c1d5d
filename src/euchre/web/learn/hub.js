// The list of lessons, with the ways to practise.

import { faceUp } from "../board/cards.js";
import { messageOf, request } from "../ui/api.js";
import { button, element, srOnly } from "../ui/dom.js";

/** @import { Lesson } from "./types.js" */

/** @param {Lesson[]} lessons */
export function drawHub(lessons) {
  const next = lessons.find((lesson) => !isDone(lesson));
  const done = lessons.filter(isDone).length;
  const guided = offer(
    "Your first hand",
    "New to euchre? Play one hand with a guide at your elbow.",
  );
  guided.act(practise({ guided: true }, "Play the guided hand", guided.say, done === 0));
  return [
    element("h1", { tabindex: "-1" }, "Lessons and puzzles"),
    element("div", { class: "offers" }, guided.element, daily()),
    element("h2", {}, "Lessons"),
    element(
      "p",
      { class: "aside" },
      done
        ? `You have finished ${done} of ${lessons.length}.`
        : "A few minutes each, in any order.",
    ),
    element("ol", { class: "lessons" }, ...lessons.map((each) => entry(each, each === next))),
    puzzles(),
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
function entry(lesson, isNext) {
  const emblem = faceUp(lesson.emblem);
  emblem.setAttribute("aria-hidden", "true");
  const solved = lesson.exercises.filter((exercise) => exercise.solved).length;
  const progress = isDone(lesson)
    ? element("span", { class: "done" }, "✓ Finished")
    : element(
        "span",
        { class: "aside" },
        `${solved} of ${lesson.exercises.length}`,
        srOnly(" done"),
      );
  const words = element(
    "span",
    {},
    element("b", {}, lesson.title),
    element("span", { class: "aside" }, lesson.summary),
    (solved > 0 || null) && progress,
  );
  return element(
    "li",
    {},
    element("a", { href: `#${lesson.key}`, class: isNext ? "next" : "" }, emblem, words),
  );
}

/**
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
    act: (control) => made.append(control),
  };
}

/**
 * @param {object} wanted
 * @param {string} label
 * @param {(text: string) => void} say
 * @param {boolean} [isPrimary]
 */
function practise(wanted, label, say, isPrimary = false) {
  const open = () =>
    request("POST", "api/practice", wanted).then(
      ({ table }) => location.assign(`practice/${table}`),
      (error) => say(messageOf(error)),
    );
  return button({ class: `button ${isPrimary ? "primary" : "quiet"}` }, open, label);
}

function daily() {
  const made = offer("The daily deal", "The same cards for everyone. Can you match Master?");
  const control = practise({ daily: true }, "Play today's deal", made.say);
  made.act(control);
  request("GET", "api/daily").then(
    ({ table, result }) => {
      if (table) control.textContent = result ? "See today's deal" : "Finish today's deal";
      if (result) made.say(`${result.say} There is a new deal tomorrow.`);
    },
    (error) => made.say(messageOf(error)),
  );
  return made.element;
}

function puzzles() {
  const made = offer("Your puzzles", "Looking through your games…");
  request("GET", "api/puzzles").then(
    ({ puzzles: waiting, solved }) => {
      const past = solved ? ` You have solved ${solved}.` : "";
      if (waiting.length) {
        const count = waiting.length === 1 ? "One choice" : `${waiting.length} choices`;
        made.say(`${count} from your own games could have been better.${past}`);
        made.act(element("a", { class: "button primary", href: "#puzzles" }, "Try a puzzle"));
      } else {
        made.say(`Mistakes from your reviewed games come back here. None is waiting.${past}`);
        made.act(element("a", { class: "button", href: "history" }, "Review your games"));
      }
    },
    (error) => made.say(messageOf(error)),
  );
  return made.element;
}
