// The game teaches people to tap a card twice, and some then tap everything twice. So for a moment
// after each tap, if what is under the finger has changed, an invisible shield lies there and takes
// the second tap. A control that stays as it is, such as a card or a stepper, takes every tap.
//
// A shield, unlike a dropped event, can be seen by a program that drives the page, which then waits.

import { tryStorage } from "./player.js";

const DOUBLE_TAP_MS = 500;
/** A dialog counts, because a tap on its backdrop closes it. */
const CONTROLS = "a, button, label, input, select, textarea, summary, dialog";
const LAST_TAP_KEY = "euchre.last-tap";

/**
 * @typedef {object} Tap
 * @property {number} x
 * @property {number} y
 * @property {number} time by the clock, which the next page shares
 * @property {HTMLElement | null} [control] what it landed on
 * @property {string | null} [label] what that said at the time
 */

/** @type {Tap | null} the last tap, for as long as another would be its second half */
let tap = null;
let timer = 0;
let frame = 0;
let isShieldPressed = false;

const shield = document.createElement("div");
shield.id = "tap-shield";
const changes = new MutationObserver(check);

/** @param {Tap} latest */
function watch(latest) {
  forget();
  tap = latest;
  const left = DOUBLE_TAP_MS - (Date.now() - latest.time);
  timer = setTimeout(() => {
    tap = null;
    if (!isShieldPressed) forget();
  }, left);
  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  checkNextFrame();
}

function forget() {
  tap = null;
  clearTimeout(timer);
  changes.disconnect();
  shield.remove();
}

/** Looking under the finger lays the page out, so it stops once the shield is up. */
function check() {
  if (!tap) return;
  if (shield.isConnected || hasChanged(tap)) raiseShield();
  else checkNextFrame();
}

/** Scrolling and animation move things without changing the document. */
function checkNextFrame() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(check);
}

/** @param {Tap} tapped */
function hasChanged({ x, y, control, label }) {
  const now = controlAt(x, y);
  // A control that is redrawn is still the same one if it has the same `data-key`.
  const isRedrawn = now?.dataset.key !== undefined && now.dataset.key === control?.dataset.key;
  const isSame = now === control && labelOf(now) === label;
  return !(isSame || isRedrawn);
}

function raiseShield() {
  // A modal dialog lies above all else, and only what is inside it can be tapped.
  const parent = document.querySelector("dialog[open]") ?? document.body;
  if (!tap || shield.parentNode === parent) return;
  shield.style.left = `${tap.x}px`;
  shield.style.top = `${tap.y}px`;
  parent.append(shield);
}

/** @type {(x: number, y: number) => HTMLElement | null} */
const controlAt = (x, y) => document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null;

/** @param {HTMLElement | null} control */
function labelOf(control) {
  if (!control || control instanceof HTMLDialogElement) return null;
  return control.getAttribute("aria-label") ?? control.textContent;
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { target, detail, clientX: x, clientY: y } = event;
  if (target === shield) {
    event.stopPropagation();
    releaseShield();
  } else if (detail > 0) {
    // A click from the keyboard or a script has no `detail`, and no place.
    const control = controlAt(x, y);
    watch({ x, y, time: Date.now(), control, label: labelOf(control) });
  }
}

/** A slow second tap keeps the shield until the finger lifts, or it would click what is beneath. */
function releaseShield() {
  isShieldPressed = false;
  if (!tap) forget();
}

/** @param {PointerEvent} event */
function onPointerDown({ target }) {
  if (target === shield) isShieldPressed = true;
  else releaseShield();
}

addEventListener("click", onClick, { capture: true });
addEventListener("pointerdown", onPointerDown, { capture: true });
addEventListener("pointercancel", releaseShield, { capture: true });
// The focus stays where the first tap left it.
shield.addEventListener("mousedown", (event) => event.preventDefault());
// A tap that makes something on the server must not make two, though its button has not changed.
addEventListener("post", raiseShield);

// A tap that opens another page can have its second half there.
addEventListener("pagehide", () => {
  if (!tap) return;
  const { x, y, time } = tap;
  tryStorage(() => sessionStorage.setItem(LAST_TAP_KEY, JSON.stringify({ x, y, time })));
});

/** @type {Tap | null} */
const carried = tryStorage(() => JSON.parse(sessionStorage.getItem(LAST_TAP_KEY) ?? "null"));
if (carried && Math.abs(Date.now() - carried.time) < DOUBLE_TAP_MS) {
  watch(carried);
  raiseShield();
}
