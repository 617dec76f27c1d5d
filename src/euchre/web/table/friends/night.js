// A night's table: the way back to the night, and on to the next round's table.

import { feedOf } from "../../night/client.js";
import { all, buttonLink, byId, element, paragraph } from "../../ui/dom.js";
import { showNoTable } from "./members.js";

/** @import { Night, View } from "../../protocol/table.js" */

let isFollowing = false;
/** Somebody who opens the table of an earlier round on purpose is not sent away from it. */
let wasHereDuringRound = false;

/** @param {View} view */
export function drawNight({ night, game, you }) {
  if (!night) return;
  if (game && !game.over) {
    wasHereDuringRound = true;
    return;
  }
  if (!game) {
    const why = "The organiser has stopped the game. The hands that were finished count.";
    showNoTable("This table is closed", why, nightLink(night, "primary"));
  }
  const [nextSteps] = all(".next-steps", byId("breakdown"));
  if (nextSteps && !nextSteps.querySelector("a")) {
    nextSteps.prepend(nightLink(night, "primary"));
  }
  if (!isFollowing && you !== null) leaveWhenNextRoundBegins(night);
}

/** @param {Night} night */
function leaveWhenNextRoundBegins(night) {
  isFollowing = true;
  let isLeaving = false;
  feedOf(night.night).follow(({ rounds }) => {
    const isLatest = rounds.findLast(({ state }) => state !== "planned")?.number === night.round;
    wasHereDuringRound ||= isLatest;
    // A second navigation would cancel the first, and views of the night can come in a burst.
    if (isLatest || !wasHereDuringRound || isLeaving) return;
    isLeaving = true;
    location.assign(nightLink(night).href);
  });
}

/** @param {Night} night */
export function nightMenu(night) {
  const { title, round, table } = night;
  const where = paragraph(element("bdi", {}, title), `: round ${round}, table ${table}.`);
  return { first: [where, nightLink(night)], last: [] };
}

/** @param {Night} night */
function nightLink({ night }, look = "") {
  return buttonLink(`n/${night}`, "Back to the night", look);
}
