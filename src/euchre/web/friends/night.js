// A night's table: the way back to the night, and on to the next round's table.

import { follow } from "../night/client.js";
import { all, byId, element, fill } from "../ui/dom.js";

/** @import { NightView } from "../night/protocol.js" */
/** @import { View } from "../protocol.js" */

/** @typedef {NonNullable<View["night"]>} Fixture */

const closed = element("section", { id: "lost", class: "sheet" });
let isFollowing = false;
/** Somebody who comes back to an old table on purpose is left to look at it. */
let cameInTime = false;

/** @param {View} view */
export function drawNight({ night, game, you }) {
  if (!night) return;
  if (!game) drawClosed(night);
  cameInTime ||= game?.over === false;
  if (game && !game.over) return;
  const [onward] = all(".onward", byId("breakdown"));
  if (onward && !onward.querySelector("a")) onward.prepend(wayToNight(night, "button primary"));
  if (isFollowing || you === null) return;
  isFollowing = true;
  follow(
    night.night,
    (view) => {
      const isLatest = view.rounds.findLast(isBegun)?.number === night.round;
      if (cameInTime && !isLatest) location.assign(wayToNight(night).href);
      cameInTime ||= isLatest;
    },
    () => {},
  );
}

/** @param {NightView["rounds"][number]} round */
function isBegun({ state }) {
  return state !== "planned";
}

/** @param {Fixture} night */
function drawClosed(night) {
  byId("camp").classList.add("lost");
  if (!closed.isConnected) byId("camp").append(closed);
  fill(closed, night.night, () => [
    element("h2", {}, "This table is closed"),
    element("p", {}, "The organiser has stopped the game. The hands that were finished count."),
    wayToNight(night, "button primary"),
  ]);
}

/** @param {Fixture} night */
export function wayToNight({ night }, look = "button") {
  return element("a", { class: look, href: `n/${night}` }, "Back to the night");
}
