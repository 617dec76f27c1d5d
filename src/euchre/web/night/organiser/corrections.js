// Putting something right: a seat, a round that was started too soon, or a night finished too soon.

import { button, buttonGroup, byId, fill } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { latestView } from "../client.js";
import { begunRounds, roundInPlay } from "../rounds.js";
import { roundWords } from "../words.js";
import { confirmedButton } from "./buttons.js";
import { bellButton } from "./clock-buttons.js";
import { showReseating } from "./paper.js";
import { showWhoseSeat } from "./seats.js";

/** @import { NightView, Round } from "../../protocol/nights.js" */

/** @param {NightView} view */
export function drawCorrections(view) {
  const last = begunRounds(view).at(-1);
  const mayRing = Boolean(roundInPlay(view)) && !last?.clock?.rung;
  const scored = last?.tables.filter(({ score }) => score).length ?? 0;
  const made = view.playoffs?.made;
  const isOn = view.state !== "over";
  byId("corrections-part").hidden = !last && !view.paper;
  const facts = [view.state, last?.number, mayRing, scored, Boolean(view.paper), made];
  fill(byId("corrections"), facts, () => [
    buttonGroup(
      last && button({}, () => showLatest(last.number), "Replace or swap a player"),
      view.paper && button({}, showReseating, "Change the printed seating"),
      last && mayRing && bellButton(last),
      isOn && last && (!made || last.stage) && undoButton(view, last, scored),
      isOn && made && undoPlayoffsButton(),
      !isOn && reopenButton(view),
    ),
  ]);
}

/** @param {number} round */
function showLatest(round) {
  showWhoseSeat(latestView().rounds[round - 1]);
}

/**
 * @param {NightView} view
 * @param {Round} round
 * @param {number} scored how many of its tables have a score
 */
function undoButton({ options: { play } }, round, scored) {
  const { number, stage } = round;
  const consequences = [
    `You can then ${stage ? "correct an earlier score" : "change who is playing"}, and start it again.`,
    play !== "cards" && "Its tables are closed, and it will have new deals.",
    scored > 0 && `The scores from ${counted(scored, "table")} are thrown away.`,
  ].filter((words) => words !== false);
  const label = `Undo the start of ${roundWords(round)}`;
  const confirm = scored ? "Undo it, and throw the scores away" : "Undo the start";
  const question = { title: `${label}?`, consequences, confirm };
  const discard = scored > 0;
  return confirmedButton({}, label, question, { type: "undo start", round: number, discard });
}

function undoPlayoffsButton() {
  const consequences = [
    "The bracket and any playoff scores are thrown away. The rounds keep theirs.",
    "You can then make a new bracket, add a round, or finish the night.",
  ];
  const question = { title: "Undo the playoffs?", consequences, confirm: "Undo them" };
  const command = /** @type {const} */ ({ type: "undo playoffs", discard: true });
  return confirmedButton({}, "Undo the playoffs", question, command);
}

/** @param {NightView} view */
function reopenButton({ options: { play } }) {
  const consequences = [
    "Every score is kept. There are no winners until you finish it again.",
    play === "duplicate" && "Its secret has been shown, so any further round has a new one.",
  ].filter((words) => words !== false);
  const question = { title: "Reopen the night?", consequences, confirm: "Reopen it" };
  return confirmedButton({}, "Reopen the night", question, { type: "reopen" });
}
