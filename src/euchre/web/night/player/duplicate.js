// What a table's result at a duplicate night comes to, since winning there can still lose points.

import { figure, signed } from "../../ui/words.js";
import { sidesFrom } from "../rounds.js";
import { DUPLICATE_SCORING } from "../words.js";

/** @import { NightView } from "../../protocol/nights.js" */
/** @import { Place } from "../rounds.js" */

/**
 * @param {NightView} view
 * @param {Place} place
 * @returns {number | undefined} nothing until every table is done
 */
export function duplicateScore({ standings, you }, { round }) {
  const own = standings.find(({ players }) => players.some((id) => id === you.player));
  return own?.by_round[round.number - 1]?.points;
}

/**
 * @param {NightView} view
 * @param {Place} place
 * @returns {string} nothing at any other kind of night
 */
export function duplicateResult(view, place) {
  if (view.options.play !== "duplicate" || place.round.stage) return "";
  const points = duplicateScore(view, place);
  const { score } = place.table;
  if (points === undefined || !score) {
    return `${DUPLICATE_SCORING}. It comes when every table is done.`;
  }
  const [ours, theirs] = sidesFrom(place).map((side) => score.points[side]);
  const own = `You ${margin(ours - theirs)}.`;
  // Deals that another table never reached are not compared, so there is no simple sum to show.
  if (place.round.clock?.rung || place.round.tables.some(({ state }) => state === "closed")) {
    return `${own} Against the others who held your cards, that scores ${signed(points)}.`;
  }
  const others = `The others who held your cards ${margin(ours - theirs - points)} on average.`;
  return `${own} ${others} So this round scores ${signed(points)}.`;
}

/** @param {number} lead */
function margin(lead) {
  return lead ? `${lead > 0 ? "won" : "lost"} by ${figure(Math.abs(lead))}` : "broke even";
}
