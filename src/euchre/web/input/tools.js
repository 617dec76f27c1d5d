// The buttons that are always on the page.

import { showLastTrick } from "../dialogs/last-trick.js";
import { showMenu } from "../dialogs/menu.js";
import { showOrder } from "../dialogs/order.js";
import { showRules } from "../dialogs/rules.js";
import { showSettings } from "../dialogs/settings.js";
import { state } from "../state.js";
import { reloadWhenOnline } from "../ui/connection-watch.js";
import { byId } from "../ui/dom.js";
import { rememberTable } from "../ui/navigation.js";
import { askForHint, refuse, undo } from "./moves.js";

const TOOLS = {
  sign: showOrder,
  "show-rules": showRules,
  hint: askForHint,
  undo,
  "last-trick": showLastTrick,
  settings: showSettings,
  menu: showMenu,
  friends: playWithFriends,
};

/** A solo player's first hand does not wait for this code. */
function playWithFriends() {
  import("../friends/start.js").then(
    ({ showStart }) => showStart(),
    () => {
      refuse("The game's server cannot be reached. Try again in a moment.");
      reloadWhenOnline();
    },
  );
}

/** Every menu's link to a table of friends leads to this page's "#friends". */
export function followLinkToFriends() {
  if (location.hash !== "#friends") return;
  history.replaceState(null, "", location.pathname);
  playWithFriends();
}

export function listenToTools() {
  for (const [id, use] of Object.entries(TOOLS)) byId(id).addEventListener("click", use);
  addEventListener("pagehide", () => {
    // Nobody wants to come back to a practice hand that is over.
    if (!state.view?.practice?.ending) rememberTable();
  });
}
