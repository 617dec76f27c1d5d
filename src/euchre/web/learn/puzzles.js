// Your own past mistakes, one at a time.

import { request } from "../ui/api.js";
import { buttonLink, paragraph } from "../ui/dom.js";
import { drawExercise, titleBar } from "./exercise.js";

/** @import { Exercise } from "../protocol/learn.js" */

/** @type {Record<string, string>} */
const QUESTIONS = {
  play: "Which card is best?",
  discard: "Which card should you discard?",
  give: "Which card should you give your partner?",
};

/** @param {string | undefined} wanted a puzzle's key; failing that, the latest is shown */
export async function drawPuzzle(wanted) {
  const { puzzles } = await request("GET", "api/puzzles");
  const puzzle = puzzles.find((each) => keyOf(each) === wanted) ?? puzzles[0];
  if (!puzzle) {
    const words =
      "No puzzle is waiting. Review a game, and any mistakes in it will come back here.";
    return [titleBar("Your puzzles", ""), paragraph(words)];
  }
  const next = puzzles[(puzzles.indexOf(puzzle) + 1) % puzzles.length];
  const href = `#puzzles/${keyOf(next)}`;
  puzzle.question = `You have been here before. ${QUESTIONS[puzzle.verb ?? ""] ?? "What is best?"}`;
  return [
    titleBar("Your puzzles", `${puzzles.length} left`),
    drawExercise(puzzle, {
      nextLink: () =>
        next === puzzle
          ? { href: "#", label: "Back to the lessons" }
          : { href, label: "Next puzzle" },
      more: next !== puzzle && buttonLink(href, "Skip this one"),
    }),
  ];
}

/** @param {Exercise} puzzle */
function keyOf({ path }) {
  return path.split("/").at(-1);
}
