// The question about a claim: another browser says that a seat is its own. The host answers for
// somebody who is away, and a member answers for their own seat. The question does not take the
// focus, because whoever is asked may be in the middle of a move.

import { button, byId, element, fill, paragraph } from "../../ui/dom.js";
import { isolated } from "../../ui/words.js";
import { sounds } from "../state.js";
import { ask, isHost, memberOf } from "./members.js";

/** @import { SeatClaim, View } from "../../protocol/table.js" */

const claimsBanner = element("div", { id: "claims", "aria-live": "assertive" });
byId("camp").prepend(claimsBanner);

/** The same question for a dialog, which would put the banner out of reach. */
export const claimsInDialog = element("div", { "aria-live": "assertive" });

/** @param {View} view */
export function drawClaims(view) {
  // A host may have a claim of their own to answer.
  const claim = view.claims.find(
    ({ mine, member }) => !mine || (isHost(view) && memberOf(view, member)?.away),
  );
  const words = claim && wording(view, claim);
  if (claim && !claimsBanner.hasChildNodes()) sounds.play("turn");
  for (const parent of [claimsBanner, claimsInDialog]) {
    fill(parent, [claim?.id, words], () => [claim && words && question(claim.id, words)]);
  }
}

/**
 * @param {View} view
 * @param {SeatClaim} claim
 */
function wording(view, { member, had_seat }) {
  if (member !== view.me) {
    const name = isolated(memberOf(view, member)?.name ?? "");
    const text = `Someone says they are ${name}. Give them that seat?`;
    return { text, yes: "Agree", no: "Refuse", look: "button primary" };
  }
  const text = had_seat
    ? "Someone had your seat on another device, and would see your cards. Is it you?"
    : "Someone on another device asks to share your seat and see your cards. Is it you?";
  // Neither answer is the bright one, so that nobody shows their cards out of habit.
  return { text, yes: "Yes, it is me", no: "No", look: "button" };
}

/**
 * @param {number} claim
 * @param {ReturnType<typeof wording>} words
 */
function question(claim, { text, yes, no, look }) {
  return element(
    "div",
    { class: "actions stretched question-bar" },
    paragraph(text),
    button({ class: look }, () => ask({ type: "grant", claim, agree: true }), yes),
    button({}, () => ask({ type: "grant", claim, agree: false }), no),
  );
}
