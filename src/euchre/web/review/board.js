// The slab, with all four hands face up and the reviewed seat at the bottom.

import { cardFace, suitIcon } from "../art/cards.js";
import { byId, element, fill, srOnly } from "../ui/dom.js";
import { cardName, suitName } from "../ui/words.js";
import { shownAt, state } from "./state.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Frame, Hand, Place } from "./types.js" */

const SIDES = ["south", "west", "north", "east"];

/** @param {Place} place */
export function drawBoard(place) {
  const { hand, frame, decision } = shownAt(place);
  const { seat, players } = state.review;
  const better = decision?.better_cards ?? [];
  const seats = SIDES.map((_, turns) => (seat + turns) % 4);
  const [south, west, north, east] = seats.map((each) => frame.tricks[each]);
  const isOver = place.step === hand.frames.length - 1;
  fill(byId("seats"), [place, seat, better], () =>
    seats.map((each) => seatAt(each, hand, frame, better)),
  );
  fill(byId("middle"), [place, seat], () => [upcard(hand, frame), ...trick(frame)]);
  corner("score", "Score", (isOver ? hand.score_after : hand.score).join("–"));
  corner("tricks", "Tricks", frame.trump && `${south + north}–${west + east}`);
  const { trump, maker } = frame;
  fill(byId("trump"), [trump, maker], () =>
    trump && maker !== null
      ? [
          element("b", {}, trump !== "nt" && suitIcon(trump), suitName(trump)),
          srOnly("called by"),
          element("bdi", {}, players[maker]),
        ]
      : [],
  );
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string | null} figures
 */
function corner(id, label, figures) {
  fill(byId(id), figures, () => (figures ? [`${label} `, element("b", {}, figures)] : []));
}

/** @param {number} seat */
function sideOf(seat) {
  return SIDES[(seat - state.review.seat + 4) % 4];
}

/**
 * @param {number} seat
 * @param {Hand} hand
 * @param {Frame} frame
 * @param {string[]} better
 */
function seatAt(seat, hand, frame, better) {
  const name = state.review.players[seat];
  const isOut = frame.out.includes(seat);
  const words = isOut ? "Sits out" : frame.bids[seat];
  const cards = frame.hands[seat].map((card) => {
    if (card === "?") return picture("unknown", "Unknown card", "?");
    if (!better.includes(card)) return picture("", cardName(card), cardFace(card));
    return picture("better", `${cardName(card)}, Master’s choice`, cardFace(card));
  });
  const made = element(
    "div",
    { class: `seat ${sideOf(seat)}`, role: "group", "aria-label": name },
    element("div", { class: "fan" }, ...cards),
    element(
      "p",
      { class: "plate" },
      element("bdi", {}, name),
      seat === hand.dealer &&
        element("span", { class: "dealer", role: "img", "aria-label": "Dealer" }, "D"),
    ),
    words && element("p", { class: "bubble" }, words),
  );
  made.classList.toggle("out", isOut);
  made.classList.toggle("mover", seat === frame.mover);
  return made;
}

/**
 * @param {Hand} hand
 * @param {Frame} frame
 */
function upcard({ upcard }, { upcard_is }) {
  if (!upcard_is || upcard_is === "taken") return null;
  const name = `Up-card: ${cardName(upcard)}`;
  if (upcard_is === "down") return picture("down", `${name}, turned down`, cardFace(upcard));
  return picture("upcard", name, cardFace(upcard));
}

/** @param {Frame} frame */
function trick({ trick, winner, mover }) {
  return trick.map(({ seat, card }) => {
    const label = `${state.review.players[seat]}: ${cardName(card)}`;
    const played = picture(sideOf(seat), label, cardFace(card));
    played.classList.toggle("winner", seat === winner);
    played.classList.toggle("latest", seat === mover);
    return played;
  });
}

/**
 * @param {string} kind
 * @param {string} label
 * @param {Child} face
 */
function picture(kind, label, face) {
  return element("span", { class: `card ${kind}`, role: "img", "aria-label": label }, face);
}
