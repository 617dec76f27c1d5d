// Keeps the keyboard's place while controls come and go.

import { all, byId } from "../dom.js";

/** @param {() => void} redraw */
export function keepingFocus(redraw) {
  const before = document.activeElement;
  const place = all("#hand button").findIndex((card) => card.matches(":focus"));
  redraw();
  if (!(before instanceof HTMLElement) || before === document.body) return;
  // The empty hand only minds the focus until there is somewhere better.
  const isParked = before === byId("hand");
  const isOnScreen = before.getClientRects().length > 0;
  const target = isOnScreen && !isParked ? before : successor(place);
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}

/** @param {number} place where in the hand the focus was, or -1 */
function successor(place) {
  const cards = all("#hand button");
  return (
    all("#breakdown:not([hidden]) button")[0] ??
    cards[Math.min(Math.max(place, 0), cards.length - 1)] ??
    byId("hand")
  );
}
