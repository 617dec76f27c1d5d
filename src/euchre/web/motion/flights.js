// How cards move. Every card is drawn where it belongs first, so a skipped flight loses nothing.

import { faceDown } from "../draw/card.js";
import { all, byId } from "../ui/dom.js";

/** @typedef {{duration: number, delay?: number}} Span in milliseconds */

const SETTLE = "cubic-bezier(.2, .7, .3, 1)";
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Set<Animation>} */
const running = new Set();

export function finishAnimations() {
  for (const animation of running) animation.finish();
}

export function isMotionWanted() {
  return !reducedMotion.matches;
}

/**
 * @param {HTMLElement} card
 * @param {Keyframe[]} keyframes
 * @param {KeyframeAnimationOptions & Span} options
 */
function animate(card, keyframes, options) {
  if (options.duration <= 0 || !isMotionWanted()) return;
  const animation = card.animate(keyframes, { easing: SETTLE, fill: "backwards", ...options });
  running.add(animation);
  const forget = () => running.delete(animation);
  animation.finished.then(forget, forget);
  return animation;
}

/**
 * The keyframe that puts `card` over `box`, at the box's size.
 * @param {HTMLElement} card
 * @param {DOMRect} box
 */
function over(card, box) {
  const home = card.getBoundingClientRect();
  const x = box.x + box.width / 2 - (home.x + home.width / 2);
  const y = box.y + box.height / 2 - (home.y + home.height / 2);
  return { translate: `${x}px ${y}px`, scale: String(box.height / (home.height || 1)) };
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} box
 * @param {Span} span the card is out of sight during any delay
 */
export function flyFrom(card, box, span) {
  animate(card, [{ ...over(card, box), offset: 0 }], span);
  if (span.delay) animate(card, [{ opacity: 0 }, { opacity: 0 }], { duration: span.delay });
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} box
 * @param {Span} span
 */
export function flyAway(card, box, span) {
  const keyframes = [
    { visibility: "visible" },
    { opacity: 1, offset: 0.7 },
    { ...over(card, box), opacity: 0, visibility: "visible" },
  ];
  animate(card, keyframes, { ...span, easing: "ease-in-out", fill: "both" });
}

/**
 * A card that belongs nowhere on the page crosses the table, and is gone.
 * @param {DOMRect} from
 * @param {DOMRect} to
 * @param {Span} span
 */
export function passFaceDown(from, to, span) {
  const [card] = faceDown(1);
  card.classList.add("passing");
  byId("camp").append(card);
  const keyframes = [
    { ...over(card, from), opacity: 1 },
    { opacity: 1, offset: 0.8 },
    over(card, to),
  ];
  const remove = () => card.remove();
  const flight = animate(card, keyframes, { ...span, easing: "ease-in-out", fill: "none" });
  if (flight) flight.finished.then(remove, remove);
  else remove();
}

/**
 * @param {HTMLElement} card
 * @param {"up" | "down"} ending which way the card faces afterwards
 * @param {Span} span
 */
export function flip(card, ending, span) {
  const edgeOn = [
    { transform: "scaleX(1)" },
    { transform: "scaleX(0)" },
    { transform: "scaleX(1)" },
  ];
  animate(card, edgeOn, { ...span, easing: "linear" });
  const back =
    ending === "up" ? [{ opacity: 1 }, { opacity: 0 }] : [{ opacity: 0 }, { opacity: 1 }];
  for (const reverse of all(".reverse", card)) {
    animate(reverse, back, { ...span, easing: "steps(2, jump-none)" });
  }
}
