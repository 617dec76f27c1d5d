// One table from above, with a name at each chair.

import { element } from "../ui/dom.js";
import { isProgressive } from "./movement.js";
import { nameOf } from "./words.js";

/** @import { NightTable, NightView } from "../protocol/nights.js" */

/** The chairs in clockwise order. */
const CHAIRS = ["bottom", "left", "top", "right"];

/**
 * @param {NightView} view
 * @param {NightTable} table
 * @param {number} [yourSeat] draws it as that player sees it
 */
export function tablePlan(view, table, yourSeat) {
  /** @param {number} turn */
  const chair = (turn) => {
    const seat = ((yourSeat ?? 0) + turn) % 4;
    const isYou = seat === yourSeat;
    return element(
      "p",
      { class: `chair ${CHAIRS[turn]}` },
      yourSeat !== undefined && turn === 2 && element("span", {}, "Your partner "),
      element("b", {}, isYou ? "You" : nameOf(table.seats[seat])),
      seat === table.dealer &&
        view.options.play === "cards" &&
        element("span", { class: "tag dealer-tag" }, isYou ? " deal first" : " deals first"),
    );
  };
  const isHead = isProgressive(view) && table.number === 1;
  const felt = element(
    "p",
    { class: isHead ? "felt head" : "felt" },
    element("span", { class: "table-word" }, isHead ? "Head table " : "Table "),
    element("b", {}, String(table.number)),
  );
  return element("div", { class: "stack table-plan" }, felt, ...[2, 0, 1, 3].map(chair));
}
