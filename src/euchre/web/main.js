// Wires the page together, and sits down at the table in its address, or else at the solo one.

import { draw } from "./draw/index.js";
import { listenToKeys } from "./input/keyboard.js";
import { followLinkToFriends, listenToTools } from "./input/tools.js";
import { onUpdate, state, update } from "./state.js";
import { openTable } from "./table.js";
import { backoff, request } from "./ui/api.js";
import { byId } from "./ui/dom.js";
import { currentPath } from "./ui/navigation.js";
import { loadPlayer, player } from "./ui/player.js";

/** @param {number} [failures] */
async function playSolo(failures = 0) {
  const tryAgain = () => setTimeout(() => playSolo(failures + 1), backoff(failures));
  try {
    const [{ table }] = await Promise.all([request("POST", "api/solo"), loadPlayer()]);
    openTable(table, tryAgain);
  } catch (error) {
    const words = `${/** @type {Error} */ (error).message} Trying again…`;
    update({ status: { words, tone: "refusal" } });
    tryAgain();
  }
}

/** Only somebody who has never made a move fetches the offer, and no hand waits for it. */
function greetNewcomer() {
  const stop = onUpdate(() => {
    const { view } = state;
    if (!view?.game) return;
    stop();
    const isFirstHand = view.fair?.revealed === 0 && view.fair.current?.hand === 1;
    if (player.preferences.guide_offered || !isFirstHand || view.game.moved) return;
    import("./practice/offer.js").then(
      ({ offerGuidedHand }) => offerGuidedHand(),
      () => {},
    );
  });
}

onUpdate(draw);
listenToTools();
listenToKeys();

const [place, code] = currentPath().split("/");
if (place === "t") {
  const { visitTable } = await import("./friends/index.js");
  visitTable(code);
} else if (place === "practice") {
  const { practise } = await import("./practice/index.js");
  practise(code);
} else {
  byId("friends").hidden = false;
  addEventListener("hashchange", followLinkToFriends);
  followLinkToFriends();
  greetNewcomer();
  playSolo();
}
