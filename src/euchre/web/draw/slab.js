// What lies on the slab: the kitty during the bidding, and then each trick.

import { nameOf } from "../seating.js";
import { state } from "../state.js";
import { all, byId, element, fill } from "../ui/dom.js";
import { cardName } from "../ui/words.js";
import { faceDown, faceUp, playedCard, trumpIcon } from "./card.js";

/** @import { Hand, Suit, View } from "../protocol.js" */

/** @param {View} view */
export function drawSlab(view) {
  const { hand } = view;
  byId("kitty").hidden = !hand || hand.trick.length > 0 || hand.last_trick !== null;
  if (hand) drawKitty(view, hand);
  drawTrick(view);
}

/**
 * @param {View} view
 * @param {Hand} hand
 */
function drawKitty(view, { kitty, upcard, upcard_is, shown }) {
  byId("kitty").dataset.upcard = upcard_is;
  fill(byId("kitty"), [kitty, upcard, upcard_is, shown], () => {
    const label = `${upcard_is === "down" ? "Turned down" : "Up-card"}: ${cardName(upcard)}`;
    const top = faceUp(upcard, label);
    top.id = "upcard";
    return [
      element("div", { class: "pile" }, ...faceDown(kitty), top),
      shown &&
        element(
          "div",
          { class: "shown", role: "group", "aria-label": `Shown by ${nameOf(view, shown.seat)}` },
          element("p", {}, element("bdi", { class: "name" }, nameOf(view, shown.seat)), " showed"),
          element("p", {}, ...shown.cards.map(shownCard)),
        ),
    ];
  });
}

/** @param {string} card written rather than pictured, so that five fit beside the kitty */
function shownCard(card) {
  const rank = card[0].replace("T", "10");
  const suit = /** @type {Suit} */ (card[1]);
  return element("b", { role: "img", "aria-label": cardName(card) }, rank, trumpIcon(suit));
}

/** @param {View} view */
function drawTrick(view) {
  const finished = state.pause === "resting" ? view.hand?.last_trick : null;
  const plays = finished?.plays ?? view.hand?.trick ?? [];
  const trick = byId("trick");
  fill(trick, [plays, view.you], () => plays.map((play) => playedCard(view, play)));
  for (const [index, card] of all(".card", trick).entries()) {
    card.classList.toggle("winner", plays[index].seat === finished?.winner);
  }
}
