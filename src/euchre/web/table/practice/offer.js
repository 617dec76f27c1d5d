// Offers the guided hand to a newcomer, until they answer or make a move of their own.

import { button, byId, element, loadStyles } from "../../ui/dom.js";
import { savePreferences } from "../../ui/player.js";
import { goToPractice } from "../moves.js";
import { onUpdate, state } from "../state.js";

export async function offerGuidedHand() {
  await loadStyles("table/practice/practice.css");
  const offer = element(
    "div",
    { id: "offer-guide" },
    button({}, accept, "New? Try a guided hand"),
    button({ "aria-label": "Dismiss the guided hand" }, withdraw, "×"),
  );
  byId("table").after(offer);
  const stopWatching = onUpdate(draw);
  draw();

  function draw() {
    const { view, pause } = state;
    // After the first bid, the speech bubbles and the contract need the room that it takes.
    const awaitsFirstBid = view?.hand?.phase === "order" && !view.seats.some(({ bid }) => bid);
    offer.hidden = Boolean(pause || !awaitsFirstBid);
    if (view?.game?.moved) withdraw();
  }

  function withdraw() {
    stopWatching();
    if (offer.matches(":focus-within")) byId("hand").focus();
    offer.remove();
    // If this is not saved, the offer is only made once more.
    return savePreferences({ guide_offered: true }).catch(() => {});
  }

  async function accept() {
    await withdraw();
    await goToPractice({ guided: true });
  }
}
