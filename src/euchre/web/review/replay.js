// The replay: the hand picker, the board with every hand face up, and the commentary on each move.

import { board } from "../board/board.js";
import { trumpIcon } from "../board/cards.js";
import { byId, element, fill, nameTag, paragraph, setAvailable, srOnly } from "../ui/dom.js";
import { cardName, isolated, suitName } from "../ui/words.js";
import { shownAt, state } from "./state.js";

/** @import { Card } from "../board/cards.js" */
/** @import { Decision, Hand, Place } from "../protocol/reviews.js" */

/** Each grade has a word and a sign, so that none depends on its colour. */
const SIGNS = { best: "★", fine: "✓", dubious: "?!", mistake: "?", blunder: "??" };
const QUICK_LOOK = "This is a quick look, without playing the hand out.";
export const TAKEN_BACK = "This hand had a take-back, so it is left out of records.";

const table = board(byId("board"), { seats: [] });

/** @param {Place} place */
export function drawReplay(place) {
  drawPicker(place);
  drawBoard(place);
  drawCorners(place);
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

/** @param {Place} place */
function drawBoard(place) {
  const { hand, frame, decision } = shownAt(place);
  const better = decision?.better_cards ?? [];
  const isGone = !frame.upcard_is || frame.upcard_is === "taken";
  const isDown = frame.upcard_is === "down";
  table.update({
    bottom: state.review.seat,
    seats: hand.players.map((name, seat) => {
      const out = frame.out.includes(seat);
      const text = out ? "Sits out" : frame.bids[seat];
      const cards = frame.hands[seat].map((card) =>
        better.includes(card) ? mastersChoice(card) : { card },
      );
      const bid = text ? { text } : null;
      return { name, cards, bid, out, dealer: seat === hand.dealer, active: seat === frame.mover };
    }),
    kitty: isGone ? null : { upcard: { card: hand.upcard, marks: [isDown && "dimmed"] } },
    trick: frame.trick.map(({ seat, card }) => ({
      seat,
      card,
      marks: [seat === frame.winner && "winner", seat === frame.mover && "latest"],
    })),
  });
}

/**
 * @param {string} card
 * @returns {Card}
 */
function mastersChoice(card) {
  return { card, label: `${cardName(card)}, Master’s choice`, marks: ["best"] };
}

/** @param {Place} place */
function drawCorners(place) {
  const { hand, frame, isOver } = shownAt(place);
  const { trump, maker } = frame;
  drawFigures("score", "Score", isOver ? hand.score_after : hand.score);
  drawFigures("tricks", "Tricks", trump && frame.side_tricks);
  fill(byId("trump"), [trump, maker, hand.players], () =>
    trump && maker !== null
      ? [
          element("b", {}, trumpIcon(trump), suitName(trump)),
          srOnly("called by"),
          nameTag(hand.players[maker]),
        ]
      : [],
  );
}

/**
 * @param {string} id
 * @param {string} label
 * @param {number[] | null} bySide
 */
function drawFigures(id, label, bySide) {
  fill(byId(id), bySide, () => (bySide ? [`${label} `, element("b", {}, bySide.join("–"))] : []));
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
      place.step === 0 && hand.taken_back && element("p", { class: "notice" }, TAKEN_BACK),
      aside && element("p", { class: "aside" }, aside),
      ...(decision ? judgement(decision) : []),
      ...frame.comments.map((words) => remark("comment", "The file’s comment:", words)),
    ];
  });
}

/** @param {Hand} hand */
function preview({ players, known, decisions }) {
  const { seat, quick } = state.review;
  const whose = players[seat] === "You" ? "your" : `${isolated(players[seat])}’s`;
  if (!known) return `The record does not have all of ${whose} cards, so this hand is not graded.`;
  const how = "Step through with the arrows, or swipe.";
  if (!decisions) return how;
  const faults = decisions.filter(({ fault }) => fault).length;
  const found = faults ? `would change ${faults} of` : "finds no fault with";
  return `${quick ? "At a quick look, " : ""}Master ${found} ${whose} decisions in this hand. ${how}`;
}

/** @param {Decision} decision */
function judgement(decision) {
  const { fault, better, why, figures, hindsight } = decision;
  const { quick } = state.review;
  const heading = `${fault ? "Better" : "Master’s choice"}${quick ? ", at a quick look" : ""}`;
  const advice = better && element("b", {}, `${heading}: ${better}. `);
  return [
    paragraph(gradeLine(decision)),
    paragraph(advice, why),
    hindsight && remark("hindsight", "Hindsight.", hindsight),
    figures && element("p", { class: "aside" }, figures),
    quick && !better && element("p", { class: "aside" }, QUICK_LOOK),
  ];
}

/**
 * @param {string} kind
 * @param {string} heading
 * @param {string} words
 */
function remark(kind, heading, words) {
  const text = element("span", { dir: "auto" }, words);
  return element("p", { class: `notice ${kind}` }, element("b", {}, heading), " ", text);
}

/** @param {Decision} decision */
export function gradeSign({ grade }) {
  return element("span", { class: `sign grade-${grade}`, "aria-hidden": "true" }, SIGNS[grade]);
}

/** @param {Decision} decision */
export function gradeLine(decision) {
  const title = element("b", {}, decision.title);
  const words = element("span", {}, title, decision.cost && `: ${decision.cost}`);
  return element("span", { class: `grade grade-${decision.grade}` }, gradeSign(decision), words);
}
