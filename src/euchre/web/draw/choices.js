// The panel above your cards: bids, and the choices that house rules add.

import {
  act,
  makeTrump,
  mustGoAlone,
  openCalls,
  swap,
  toggleAlone,
  whyNot,
  withAlone,
} from "../input/moves.js";
import { chosenSwap, isReady, isSwapping, state } from "../state.js";
import { all, button, byId, element, fill, setAvailable, setText } from "../ui/dom.js";
import { suitName } from "../ui/words.js";
import { trumpIcon } from "./card.js";

/** @import { Trump, View } from "../protocol.js" */

const SUIT_CALLS = ["call s", "call h", "call d", "call c"];
const PLAIN_CHOICES = {
  pass: "Pass",
  keep: "Keep",
  redeal: "Redeal",
  "defend alone": "Defend alone",
};

/** @param {View} view */
export function drawChoices(view) {
  const panel = byId("choices");
  const isDealer = view.hand?.dealer === view.you;
  fill(panel, [state.pause ? [] : view.legal, view.barred, isDealer], () =>
    state.pause ? [] : rows(view),
  );
  panel.hidden = !panel.hasChildNodes();
  for (const control of all("button", panel)) dress(control);
}

/** @param {View} view */
function rows(view) {
  const calls = [...openCalls(), ...Object.keys(view.barred)];
  const suits = SUIT_CALLS.filter((call) => calls.includes(call));
  const others = [
    ...(calls.includes("call nt") ? [callButton(view, "call nt")] : []),
    ...Object.entries(PLAIN_CHOICES)
      .filter(([action]) => view.legal.includes(action))
      .map(([action, label]) => choice(action, () => act(action), label)),
    ...(isSwapping()
      ? [button({ class: "button primary", "data-choice": "swap" }, swap, "Swap")]
      : []),
    ...(calls.includes("order") ? [callButton(view, "order")] : []),
    ...(openCalls().length ? [choice("alone", toggleAlone, "Alone")] : []),
  ];
  // Four suits are open under a turned-up Benny, which is too many for one row on a small phone.
  const named = suits.map((call) => callButton(view, call));
  const split = named.length > 3 ? 2 : 3;
  return [named.slice(0, split), [...named.slice(split), ...others]]
    .filter((row) => row.length)
    .map((row) => element("div", {}, ...row));
}

/**
 * @param {string} name
 * @param {() => void} onPress
 * @param {string} label
 */
function choice(name, onPress, label) {
  return button({ "data-choice": name }, onPress, label);
}

/**
 * @param {View} view
 * @param {string} call
 */
function callButton(view, call) {
  const named = /** @type {Trump | undefined} */ (call.split(" ")[1]);
  const order = view.hand?.dealer === view.you ? "Pick it up" : "Order up";
  return button(
    { class: `button call ${named ? "" : "primary"}`, "data-choice": call },
    () => makeTrump(call),
    element("span", {}, trumpIcon(named ?? null), named ? suitName(named) : order),
    element("span", { class: "alone" }),
  );
}

/** @param {HTMLElement} control */
function dress(control) {
  const name = control.dataset.choice ?? "";
  const hinted = state.hint?.action ?? "";
  const isHinted = name === "alone" ? hinted.endsWith(" alone") : hinted.startsWith(name);
  control.classList.toggle("hinted", isHinted);
  setAvailable(control, isReady() && !whyNot(name) && (name !== "swap" || Boolean(chosenSwap())));
  if (name === "alone") control.setAttribute("aria-pressed", String(state.alone || mustGoAlone()));
  for (const note of all(".alone", control))
    setText(note, withAlone(name) === name ? "" : " alone");
}
