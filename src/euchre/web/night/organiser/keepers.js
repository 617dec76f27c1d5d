// Warns when a player who cannot move about will have to.

import { element } from "../../ui/dom.js";
import { namesOf } from "../words.js";

/** @import { NightView, PlayerId, Round } from "../protocol.js" */

/** @param {NightView} view */
export function movingWarning(view) {
  const movers = view.players
    .filter(({ id, keeps_table }) => keeps_table && mustMove(view.rounds, id))
    .map(({ id }) => id);
  if (movers.length === 0) return null;
  const cause = "Each table in use can be kept by only one player.";
  const words = `${namesOf(view, movers)} will have to change tables. ${cause}`;
  return element("p", { class: "note" }, words);
}

/**
 * @param {Round[]} rounds
 * @param {PlayerId} id
 */
function mustMove(rounds, id) {
  const theirs = rounds.flatMap(({ tables }) => tables.filter(({ seats }) => seats.includes(id)));
  return theirs.some(
    ({ state, number }, index) =>
      state === "planned" && index > 0 && number !== theirs[index - 1].number,
  );
}
