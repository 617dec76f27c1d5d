// The Learn page. Its fragment says what is shown: "#bowers", "#bowers/2", "#puzzles",
// the puzzles of one leak as in "#leak/timid-call", or the list.

import { messageOf, request } from "../ui/api.js";
import { all, button, byId, element } from "../ui/dom.js";
import { errorLine } from "../ui/forms.js";
import { siteHeader } from "../ui/header.js";
import { drawLesson } from "./lesson.js";
import { drawOverview } from "./overview.js";
import { drawPuzzle } from "./puzzles.js";

/** @import { Lesson } from "../protocol/learn.js" */

/** @type {Lesson[] | undefined} */
let lessons;

/** @param {string} fragment */
async function contentsFor(fragment) {
  const [key, step, puzzle] = fragment.slice(1).split("/");
  if (key === "puzzles") return drawPuzzle(step);
  if (key === "leak" && /^[a-z-]+$/.test(step ?? "")) return drawPuzzle(puzzle, step);
  lessons ??= (await request("GET", "api/lessons")).lessons;
  const lesson = lessons.find((each) => each.key === key);
  return lesson ? drawLesson(lesson, Number(step), lessons) : drawOverview(lessons);
}

/** @param {unknown} error */
function failure(error) {
  return [
    element("h1", { tabindex: "-1" }, "Lessons and puzzles"),
    errorLine(messageOf(error)),
    button({ class: "button dark" }, show, "Try again"),
  ];
}

async function show() {
  const fragment = location.hash;
  const parts = await contentsFor(fragment).catch(failure);
  if (fragment !== location.hash) return;
  byId("page").replaceChildren(...parts);
  scrollTo(0, 0);
  all("h1")[0].focus({ preventScroll: true });
  // On a short screen the header is scrolled away, so that the question and the cards show together.
  if (all(".position").length) byId("page").scrollIntoView();
}

siteHeader();
addEventListener("hashchange", show);
show();
