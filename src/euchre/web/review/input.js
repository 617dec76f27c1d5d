// Buttons, keys and swipes.

import { byId } from "../ui/dom.js";
import { showSeats, showShare } from "./dialogs.js";
import { goTo, goToNextMistake, stepBack, stepForward, tryAgain } from "./moves.js";
import { state } from "./state.js";

const SWIPE_PX = 40;

/** @type {Record<string, () => void>} */
const BUTTONS = {
  back: stepBack,
  forward: stepForward,
  retry: tryAgain,
  "next-mistake": goToNextMistake,
  "to-summary": () => goTo(null),
  "to-replay": () => goTo({ hand: 0, step: 0 }),
  share: showShare,
  "summary-share": showShare,
  "change-seat": showSeats,
  "summary-seat": showSeats,
};

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = { ArrowLeft: stepBack, ArrowRight: stepForward };

export function listen() {
  for (const [id, deed] of Object.entries(BUTTONS)) byId(id).addEventListener("click", deed);
  const picker = /** @type {HTMLSelectElement} */ (byId("hand-picker"));
  picker.addEventListener("change", () => goTo({ hand: picker.selectedIndex, step: 0 }));
  document.addEventListener("keydown", onKey);
  listenForSwipes(byId("board"));
  listenForSwipes(byId("notes"));
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const deed = KEYS[event.key];
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!deed || isShortcut || !state.place || document.querySelector("dialog[open]")) return;
  event.preventDefault();
  deed();
}

/** @param {HTMLElement} area a swipe to the left turns to the next move, as with a page */
function listenForSwipes(area) {
  /** @type {PointerEvent | null} */
  let start = null;
  area.addEventListener("pointerdown", (event) => {
    // A mouse drags to select words, and a second finger pinches.
    start = event.pointerType !== "mouse" && event.isPrimary ? event : null;
  });
  area.addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!start) return;
    const [across, down] = [clientX - start.clientX, clientY - start.clientY];
    start = null;
    if (Math.abs(across) < Math.max(SWIPE_PX, Math.abs(down))) return;
    if (across < 0) stepForward();
    else stepBack();
  });
}
