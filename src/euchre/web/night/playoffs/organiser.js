// The organiser's steps through the playoffs: the cut, each stage's start, and the champions.

import { aside, button, buttonGroup, element, paragraph } from "../../ui/dom.js";
import { actionForm, fieldset, switchField } from "../../ui/forms.js";
import { counted, listed } from "../../ui/words.js";
import { send } from "../client.js";
import { confirmedButton, finishButton, NEXT_STEP, pageLink } from "../organiser/buttons.js";
import { showPlayoffOptions } from "../organiser/settings.js";
import { showTable } from "../organiser/tables.js";
import { begunRounds } from "../rounds.js";
import { nameOf, namesOf, playoffWords } from "../words.js";
import { nextStage } from "./bracket.js";

export { bracket, stylesLoaded } from "./bracket.js";

/** @import { NightView, PlayoffCut, PlayoffsView, Stage } from "../../protocol/nights.js" */
/** @import { Step } from "../organiser/next-step.js" */

const WITHOUT = {
  title: "Finish without playoffs?",
  consequences: ["Everyone will see the winners of the rounds."],
  confirm: "Show the winners",
};
const OUTDATED = "A correction has changed the standings. The bracket stays as it was made.";

/**
 * The step once the rounds are in, whenever no game is being played.
 * @param {NightView} view
 * @param {PlayoffsView} playoffs
 * @returns {Step}
 */
export function playoffStep(view, playoffs) {
  if (!playoffs.made) return makingTheBracket(view, playoffs);
  if (playoffs.champions) {
    return [`${namesOf(playoffs.champions)} won the final`, buttonGroup(finishButton())];
  }
  const stage = nextStage(playoffs);
  return stage && !view.cannot_start ? startOf(view, playoffs, stage) : undecided(view);
}

/** @param {PlayoffsView} playoffs */
export function outdatedNote({ outdated }) {
  return outdated && element("p", { class: "note" }, OUTDATED);
}

/**
 * @param {NightView} view
 * @param {PlayoffsView} playoffs
 * @returns {Step}
 */
function makingTheBracket(view, { cut, cannot_make }) {
  const others = buttonGroup(
    button({}, showPlayoffOptions, "Change the playoffs"),
    confirmedButton({}, "Finish without playoffs", WITHOUT, { type: "finish" }),
  );
  if (!cut) return ["Every round is in", paragraph(cannot_make), others];
  const { through, tied, passed_over } = cut;
  const separator = view.options.partners === "fixed" ? "; " : ", ";
  const away = passed_over.length > 1 ? "give" : "gives";
  const make = () => send({ type: "make bracket" });
  return [
    tied.length > 0 ? "There is a tie for the playoffs" : "On to the playoffs",
    paragraph(aside(`${playoffWords(view.options)}.`)),
    through.length > 0 &&
      paragraph(element("b", {}, "Through: "), `${through.map(namesOf).join(separator)}.`),
    passed_over.length > 0 &&
      paragraph(`With somebody away, ${namesOf(passed_over)} ${away} way to the next.`),
    tied.length > 0 ? settlingTheTie(cut) : actionForm("Make the bracket", make),
    paragraph(aside("If anybody has gone home, first mark them as away under Players.")),
    others,
  ];
}

/** @param {PlayoffCut} cut */
function settlingTheTie({ tied, room }) {
  /** @type {Set<PlayoffCut["tied"][number]>} */
  const picked = new Set();
  const inOrder = [...tied].sort((a, b) => namesOf(a).localeCompare(namesOf(b)));
  const ticks = inOrder.map((players) => {
    const read = () => picked.has(players);
    const write = (/** @type {boolean} */ on) => void picked[on ? "add" : "delete"](players);
    return switchField({ name: namesOf(players), sentence: "", read, write }).element;
  });
  const choose = () =>
    send({ type: "make bracket", chosen: [...picked].flat().filter((id) => id !== null) });
  const byLot = () => send({ type: "make bracket", by_lot: true });
  const fields = [fieldset(`Choose ${room} of these ${tied.length}`, ...ticks)];
  return element(
    "div",
    { class: "stack" },
    actionForm("Make the bracket", choose, { fields }),
    actionForm("Draw lots instead", byLot, { isPrimary: false }),
  );
}

/**
 * @param {NightView} view
 * @param {PlayoffsView} playoffs
 * @param {Stage} stage
 * @returns {Step}
 */
function startOf(view, playoffs, stage) {
  const { name, round, games } = stage;
  const isFirst = stage === playoffs.stages[0];
  const playing = games.flatMap(({ sides }) => sides.flatMap((side) => side?.players ?? []));
  const gone = view.players.filter(({ id, present }) => !present && playing.includes(id));
  const remedy = isFirst
    ? "Make the bracket again, and the next in the standings moves up."
    : "Once you start, you can give their seat to somebody else.";
  const away = `Marked as away: ${listed(gone.map(({ id }) => nameOf(id)))}. ${remedy}`;
  const isStale = isFirst && (gone.length > 0 || playoffs.outdated);
  const again = () => send({ type: "undo playoffs" });
  const start = () => send({ type: "start round", round });
  return [
    `${name}: ready when you are`,
    paragraph(`${counted(games.length, "table")}, playing to ${view.options.playoffs?.points}.`),
    gone.length > 0 && element("p", { class: "note" }, away),
    isFirst && outdatedNote(playoffs),
    element(
      "div",
      { class: "stack" },
      isStale && actionForm("Make the bracket again", again),
      actionForm(`Start the ${name.toLowerCase()}`, start, { isPrimary: !isStale }),
    ),
    view.options.play === "cards" && buttonGroup(pageLink("/print", "Print the bracket")),
  ];
}

/**
 * A table was closed with neither side ahead, or its last score has yet to arrive.
 * @param {NightView} view
 * @returns {Step}
 */
function undecided(view) {
  const [round] = begunRounds(view).slice(-1);
  const table = round.tables.find(({ winner }) => winner === undefined);
  if (!table || round.state !== "finished") return ["The last scores are on their way"];
  const enter = () => showTable(round.number, table.number);
  return [
    `Table ${table.number} has no winner`,
    paragraph("It was closed with neither side ahead. The side with the higher score goes on."),
    buttonGroup(button(NEXT_STEP, enter, `Enter table ${table.number}’s score`)),
  ];
}
