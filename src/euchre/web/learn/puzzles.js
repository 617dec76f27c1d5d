// Your own past mistakes, one at a time.

import { request } from "../ui/api.js";
import { buttonLink, paragraph } from "../ui/dom.js";
import { addressOf } from "../ui/navigation.js";
import { drawExercise, titleBar } from "./exercise.js";

/** @import { Exercise } from "../protocol/learn.js" */

/** @type {Record<string, string>} */
const QUESTIONS = {
  play: "Which card is best?",
  discard: "Which card should you discard?",
  give: "Which card should you give your partner?",
};

/**
 * @param {string | undefined} wanted a puzzle's key; failing that, the first is shown
 * @param {string} [leak] the kind of slip to practise, in place of the latest mistakes
 */
export async function drawPuzzle(wanted, leak) {
  const { puzzles } = await request("GET", leak ? `api/leaks/${leak}` : "api/puzzles");
  const back = leak
    ? { href: addressOf("history"), label: "Back to your games" }
    : { href: "#", label: "Back to the lessons" };
  const puzzle = puzzles.find((each) => keyOf(each) === wanted) ?? puzzles[0];
  if (!puzzle) {
    const words = leak
      ? "No puzzle of this kind is waiting. If it comes up in a game, it will come back here."
      : "No puzzle is waiting. Review a game, and any mistakes in it will come back here.";
    return [titleBar("Your puzzles", ""), paragraph(words), buttonLink(back.href, back.label)];
  }
  const next = puzzles[(puzzles.indexOf(puzzle) + 1) % puzzles.length];
  const href = `#${leak ? `leak/${leak}` : "puzzles"}/${keyOf(next)}`;
  puzzle.question = `You have been here before. ${QUESTIONS[puzzle.verb ?? ""] ?? "What is best?"}`;
  return [
    titleBar("Your puzzles", `${puzzles.length} left`),
    drawExercise(puzzle, {
      nextLink: () => (next === puzzle ? back : { href, label: "Next puzzle" }),
      more: next !== puzzle && buttonLink(href, "Skip this one"),
    }),
  ];
}

/** @param {Exercise} puzzle */
function keyOf({ path }) {
  return path.split("/").at(-1);
}
