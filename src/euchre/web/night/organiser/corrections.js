// Putting something right: a seat, a round that was started too soon, or a night finished too soon.

import { button, buttonGroup, byId, fill } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { latestView } from "../client.js";
import { begunRounds, roundInPlay } from "../rounds.js";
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
  byId("corrections-part").hidden = !last && !view.paper;
  const facts = [view.state, last?.number, mayRing, scored, Boolean(view.paper)];
  fill(byId("corrections"), facts, () => [
    buttonGroup(
      last && button({}, () => showLatest(last.number), "Replace or swap a player"),
      view.paper && button({}, showReseating, "Change the printed seating"),
      last && mayRing && bellButton(last),
      last && (view.state === "over" ? reopenButton(view) : undoButton(view, last, scored)),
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
function undoButton({ options: { play } }, { number }, scored) {
  const consequences = [
    "You can then change who is playing, and start it again.",
    play !== "cards" && "Its tables are closed, and it will have new deals.",
    scored > 0 && `The scores from ${counted(scored, "table")} are thrown away.`,
  ].filter((words) => words !== false);
  const label = `Undo the start of round ${number}`;
  const confirm = scored ? "Undo it, and throw the scores away" : "Undo the start";
  const question = { title: `${label}?`, consequences, confirm };
  const discard = scored > 0;
  return confirmedButton({}, label, question, { type: "undo start", round: number, discard });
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
