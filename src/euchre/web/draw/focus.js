// Keeps the keyboard's place while controls come and go.

import { all, byId } from "../ui/dom.js";

/** @param {() => void} redraw */
export function keepingFocus(redraw) {
  const before = document.activeElement;
  const place = all("#hand button").findIndex((card) => card.matches(":focus"));
  redraw();
  if (!(before instanceof HTMLElement) || before === document.body) return;
  // The empty hand only minds the focus until there is somewhere better.
  const isParked = before === byId("hand");
  const isOnScreen = before.getClientRects().length > 0;
  const target = isOnScreen && !isParked ? before : (twin(before) ?? successor(place));
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}

/**
 * A control that is rebuilt keeps its data-key.
 * @param {HTMLElement} control
 */
function twin({ dataset: { key } }) {
  return key ? all("[data-key]").find((each) => each.dataset.key === key) : undefined;
}

/** @param {number} place where in the hand the focus was, or -1 */
function successor(place) {
  const cards = all("#hand button");
  return (
    all("dialog[open] .dialog-body")[0] ??
    all("#lobby:not([hidden])")[0] ??
    all("#breakdown:not([hidden]) .button")[0] ??
    cards[Math.min(Math.max(place, 0), cards.length - 1)] ??
    byId("hand")
  );
}
