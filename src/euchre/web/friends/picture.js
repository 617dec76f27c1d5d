// The table from above, where seats are picked. A ribbon joins each pair of partners.

import { likeness, markOf } from "../draw/seats.js";
import { PLACES, placeOf } from "../seating.js";
import { button, element, fill, srOnly } from "../ui/dom.js";
import { isolated } from "../ui/words.js";
import { ask, isFree } from "./members.js";

/** @import { View } from "../protocol.js" */

export const picture = element("div", { class: "picture", role: "group", "aria-label": "Seats" });

/** @param {View} view */
export function drawPicture(view) {
  const chairs = [...view.seats.keys()].map((seat) => describe(view, seat));
  // Each seat is its own element, so that a friend's arrival cannot spoil a tap on another.
  fill(picture, "four", () => [
    element("div", { class: "ribbon down" }),
    element("div", { class: "ribbon across" }),
    element("p", { class: "motto" }, "Partners sit opposite"),
    ...PLACES.map(() => element("div", { class: "chair" })),
  ]);
  for (const [seat, root] of picture.querySelectorAll(".chair").entries()) {
    root.className = `chair ${chairs[seat].place}`;
    fill(root, chairs[seat], () => [chair(chairs[seat])]);
  }
}

/**
 * @param {View} view
 * @param {number} seat
 */
function describe(view, seat) {
  const sitter = view.seats[seat];
  const mark = markOf(sitter);
  const role = seat === view.you ? "You" : sitter.member === view.host ? "Host" : "";
  return {
    seat,
    // Before a game the picture keeps still, so that a player sees themselves move.
    place: view.game ? placeOf(view, seat) : PLACES[seat],
    name: sitter.name,
    portrait: sitter.portrait,
    mark,
    note: mark || role,
    isYours: seat === view.you,
    isOpen: view.can.sit && isFree(view, seat),
    partner: view.seats[(seat + 2) % 4].name,
  };
}

/** @param {ReturnType<typeof describe>} facts */
function chair({ seat, name, portrait, mark, note, isYours, isOpen, partner }) {
  const parts = [
    element(
      "span",
      { class: "figure", "data-mark": mark },
      element("span", { class: "portrait" }, likeness({ name, portrait })),
    ),
    isOpen && element("span", { class: "sit" }, "Sit here "),
    element(
      "span",
      { class: "label" },
      element("bdi", { class: "name" }, name),
      " ",
      note && element("span", {}, note),
    ),
    srOnly(`, partner of ${isolated(partner)}`),
  ];
  if (!isOpen) return element("div", { class: isYours ? "place yours" : "place" }, ...parts);
  const sit = () => ask({ type: "sit", seat });
  return button({ class: "place", "data-key": `seat ${seat}` }, sit, ...parts);
}
