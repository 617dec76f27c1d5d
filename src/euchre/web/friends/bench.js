// For anyone without a seat during a game, what takes the place of a hand of cards.

import { button, byId, element, fill } from "../ui/dom.js";
import { isolated } from "../ui/words.js";
import { door, visit } from "./door.js";
import { briefInvitation } from "./invitation.js";
import { ask, isFree, memberOf } from "./members.js";

/** @import { View } from "../protocol.js" */

const standing = element("div", { class: "asides" });
const bench = element("section", { id: "bench", "aria-label": "Watching", hidden: "" });
byId("hand").before(bench);

/** @param {View} view */
export function drawBench(view) {
  const isPlaying = view.you !== null && !view.hand?.result;
  if (isPlaying) visit.justJoined = false;
  const isNew = visit.justJoined && view.me !== null;
  const isOpen = Boolean(view.game) && (view.you === null || isNew);
  bench.hidden = !isOpen;
  byId("camp").classList.toggle("on-bench", isOpen);
  fill(bench, [isOpen, isNew], () => (isOpen ? [standing, isNew && briefInvitation, door] : []));

  const free = [...view.seats.keys()].find((seat) => view.can.sit && isFree(view, seat));
  const words = describe(view);
  const offer = view.you === null && memberOf(view, view.me)?.reserved === null ? free : undefined;
  const name = offer === undefined ? "" : view.seats[offer].name;
  fill(standing, [words, offer, name], () => [
    words && element("p", {}, words),
    offer !== undefined &&
      button(
        { class: "button primary" },
        () => ask({ type: "sit", seat: offer }),
        `Take ${name}’s seat`,
      ),
  ]);
}

/** @param {View} view */
function describe(view) {
  const me = memberOf(view, view.me);
  if (!me) return visit.watching || view.night ? "You are watching." : "";
  if (me.seat !== null) return "";
  if (me.removed) return "The host has given your seat to a computer player. You can still watch.";
  if (me.reserved === null) return "You are watching.";
  return `You take ${isolated(view.seats[me.reserved].name)}’s seat at the next deal.`;
}
