// The keys. Enter and Space need nothing here, since cards are buttons.

import { showKeys } from "../dialogs/keys.js";
import { showLastTrick } from "../dialogs/last-trick.js";
import { showOrder } from "../dialogs/order.js";
import { closeDialog, openDialogName } from "../ui/dialog.js";
import { all } from "../ui/dom.js";
import { act, askForHint, makeTrump, nextHand, toggleAlone, undo } from "./moves.js";

/** @type {Record<string, (() => void) | undefined>} */
const SHORTCUTS = {
  arrowleft: () => moveAlongHand(-1),
  arrowright: () => moveAlongHand(1),
  p: () => act("pass"),
  o: () => makeTrump("order"),
  a: toggleAlone,
  t: showOrder,
  n: nextHand,
  l: showLastTrick,
  u: undo,
  h: askForHint,
  "?": showKeys,
};

/** @type {Record<string, string | undefined>} The key that opens one of these closes it too. */
const DIALOG_KEYS = { order: "t", "last-trick": "l", keys: "?" };

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    // Autofill sends this event with no key.
    if (!event.key || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const dialog = openDialogName();
    if (dialog) {
      if (DIALOG_KEYS[dialog] === key && !event.repeat) closeDialog();
    } else if (event.target instanceof HTMLInputElement) {
      return;
    } else if (event.repeat && !key.startsWith("arrow")) {
      // A key held a little too long must not play the card that it lifted.
      if (key === "enter") event.preventDefault();
    } else if (SHORTCUTS[key]) {
      event.preventDefault();
      SHORTCUTS[key]();
    }
  });
}

/** @param {1 | -1} step */
function moveAlongHand(step) {
  const cards = all("#hand button");
  const from = cards.findIndex((card) => card.matches(":focus"));
  const entry = step > 0 ? 0 : -1;
  cards.at(from < 0 ? entry : (from + step) % cards.length)?.focus();
}
