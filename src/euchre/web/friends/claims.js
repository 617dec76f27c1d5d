// The host's question when somebody in another browser says that a seat is theirs. It takes no
// focus, as the host may be in the middle of a move.

import { playSound } from "../sound.js";
import { button, byId, element, fill } from "../ui/dom.js";
import { ask, isHost, memberOf } from "./members.js";

/** @import { View } from "../protocol.js" */

const banner = element("div", { id: "claims", "aria-live": "assertive" });
byId("camp").prepend(banner);

/** The same question for a dialog, which would put the banner out of reach. */
export const dialogClaims = element("div", { "aria-live": "assertive" });

/** @param {View} view */
export function drawClaims(view) {
  const claim = isHost(view) ? view.claims[0] : undefined;
  const name = memberOf(view, claim?.member ?? null)?.name;
  if (claim && !banner.hasChildNodes()) playSound("turn");
  for (const place of [banner, dialogClaims]) {
    fill(place, [claim?.id, name], () => (claim && name ? [question(claim.id, name)] : []));
  }
}

/**
 * @param {number} claim
 * @param {string} name
 */
function question(claim, name) {
  /** @param {boolean} agree */
  const answer = (agree) => () => ask({ type: "grant", claim, agree });
  const who = element("bdi", {}, name);
  return element(
    "div",
    { class: "offer" },
    element("p", {}, "Someone says they are ", who, ". Give them that seat?"),
    button({ class: "button primary" }, answer(true), "Agree"),
    button({}, answer(false), "Refuse"),
  );
}
