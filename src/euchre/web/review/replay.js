// The replay: the hand picker, the board, and what there is to say of each move.

import { byId, element, fill, setAvailable } from "../ui/dom.js";
import { isolated } from "../ui/words.js";
import { drawBoard } from "./board.js";
import { gradeLine, gradeSign } from "./grades.js";
import { shownAt, state } from "./state.js";

/** @import { Decision, Hand, Place } from "./types.js" */

/** @param {Place} place */
export function drawReplay(place) {
  drawPicker(place);
  drawBoard(place);
  drawTrack(place);
  drawCommentary(place);
  setAvailable(byId("back"), place.hand > 0 || place.step > 0);
}

/** @param {Place} place */
function drawPicker(place) {
  const { hands } = state.review;
  const picker = /** @type {HTMLSelectElement} */ (byId("hand-picker"));
  fill(picker, hands.length, () =>
    hands.map((_, index) => element("option", {}, `Hand ${index + 1} of ${hands.length}`)),
  );
  if (picker.selectedIndex !== place.hand) picker.selectedIndex = place.hand;
}

/** @param {Place} place a notch for each move of the hand, with a sign on those that went wrong */
function drawTrack(place) {
  const { frames, decisions } = shownAt(place).hand;
  fill(byId("track"), [place, decisions], () =>
    frames.map((_, step) => {
      const fault = decisions?.find((each) => each.step === step && each.fault);
      return element(
        "span",
        { class: step <= place.step ? "past" : "" },
        fault && gradeSign(fault),
      );
    }),
  );
}

/** @param {Place} place */
function drawCommentary(place) {
  const { hand, frame, decision } = shownAt(place);
  const aside = place.step === 0 ? preview(hand) : null;
  fill(byId("commentary"), [place, decision, aside], () => {
    byId("notes").scrollTop = 0;
    return [
      element("p", { class: "say" }, frame.say),
      aside && element("p", { class: "aside" }, aside),
      ...(decision ? judgement(decision) : []),
      ...frame.comments.map((words) => setApart("comment", "The file’s comment:", words)),
    ];
  });
}

/** @param {Hand} hand */
function preview({ known, decisions }) {
  const { players, seat } = state.review;
  const whose = players[seat] === "You" ? "your" : `${isolated(players[seat])}’s`;
  if (!known) return `The record does not have all of ${whose} cards, so this hand is not graded.`;
  const how = "Step through with the arrows, or swipe.";
  if (!decisions) return how;
  const faults = decisions.filter(({ fault }) => fault).length;
  const found = faults ? `would change ${faults} of` : "finds no fault with";
  return `Master ${found} ${whose} decisions in this hand. ${how}`;
}

/** @param {Decision} decision */
function judgement(decision) {
  const { fault, better, why, figures, hindsight } = decision;
  const advice = better && element("b", {}, `${fault ? "Better" : "Master’s choice"}: ${better}. `);
  return [
    element("p", {}, gradeLine(decision)),
    element("p", {}, advice, why),
    hindsight && setApart("hindsight", "Hindsight.", hindsight),
    figures && element("p", { class: "aside" }, figures),
  ];
}

/**
 * @param {string} kind
 * @param {string} heading
 * @param {string} words
 */
function setApart(kind, heading, words) {
  const text = element("span", { dir: "auto" }, words);
  return element("p", { class: `apart ${kind}` }, element("b", {}, heading), " ", text);
}
