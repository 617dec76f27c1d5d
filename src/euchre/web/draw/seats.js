// The four players: face, name, cards in hand, latest bid, and whose turn it is.

import { initialOf, nameOf, PLACES, placeOf } from "../seating.js";
import { state } from "../state.js";
import { all, byId, element, fill, srOnly } from "../ui/dom.js";
import { faceDown, trumpIcon } from "./card.js";

/** @import { Seat, View } from "../protocol.js" */

/** @param {View} view */
export function drawSeats(view) {
  fill(byId("seats"), "four", () => PLACES.map(emptySeat));
  for (const seat of view.seats.keys()) drawSeat(view, seat);
}

/**
 * @param {View} view
 * @param {number} seat
 */
export function seatElement(view, seat) {
  return byId(`seat-${placeOf(view, seat)}`);
}

/** @param {string} place */
function emptySeat(place) {
  return element(
    "div",
    { id: `seat-${place}`, class: `seat ${place}` },
    element(
      "div",
      { class: "figure" },
      element("div", { class: "fan" }),
      element("div", { class: "portrait" }),
    ),
    element("p", { class: "plate" }),
    element("p", { class: "bid" }),
  );
}

/**
 * @param {View} view
 * @param {number} seat
 */
function drawSeat(view, seat) {
  const { hand } = view;
  const sitter = view.seats[seat];
  const root = seatElement(view, seat);
  const [fan, portrait, plate, bubble] = all(".fan, .portrait, .plate, .bid", root);
  const hasTurn = hand?.turn === seat && !state.pause;
  root.classList.toggle("has-turn", hasTurn);
  root.classList.toggle("out", sitter.out);

  const held = seat === view.you || sitter.out ? 0 : sitter.cards;
  fill(fan, held, () => faceDown(held));
  fill(portrait, [sitter.portrait, sitter.name], () => [likeness(sitter)]);
  const mark = view.solo ? "" : markOf(sitter);
  root.dataset.mark = mark;

  const name = nameOf(view, seat);
  const isDealer = hand?.dealer === seat;
  fill(plate, [name, isDealer, sitter.out, hasTurn, mark], () => [
    element("bdi", { class: "name" }, name),
    " ",
    isDealer && element("span", { class: "role dealer" }, "Dealer "),
    sitter.out && element("span", { class: "role" }, "Out "),
    mark && element("span", { class: "mark" }, mark),
    hasTurn && srOnly(", to act"),
  ]);

  // Once a card is led, the sign says all that matters of the bidding.
  const bid = hand?.trick.length || hand?.last_trick ? null : sitter.bid;
  bubble.hidden = !bid;
  fill(bubble, bid, () => (bid ? [trumpIcon(bid.suit), " ", bid.text] : []));
}

/**
 * Who is playing a seat, when it is not simply the person named.
 * @param {Seat} sitter
 */
export function markOf({ member, away, stand_in }) {
  if (member === null) return "Computer";
  if (stand_in) return "Stand-in";
  return away ? "Away" : "";
}

/** @param {{portrait: string | null, name: string}} sitter */
export function likeness({ portrait, name }) {
  if (!portrait) return element("span", { class: "round", "aria-hidden": "true" }, initialOf(name));
  return element("img", { src: `static/art/${portrait}.svg`, alt: "", draggable: "false" });
}
