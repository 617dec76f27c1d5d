// A position to answer by tapping a card or a bid, as often as it takes.

import { choiceButton, drawPosition, drawStory } from "../position/position.js";
import { messageOf, request } from "../ui/api.js";
import { all, element, srOnly } from "../ui/dom.js";
import { WARMING_UP } from "../ui/words.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Exercise, Verdict } from "./types.js" */

const HEADINGS = { right: "✓ Yes.", wrong: "Not quite.", illegal: "Not allowed." };

/**
 * @param {string} title
 * @param {string} count
 */
export function topLine(title, count) {
  return element(
    "div",
    { class: "top-line" },
    element(
      "a",
      { class: "button", href: "#" },
      element("span", { "aria-hidden": "true" }, "‹"),
      srOnly("All lessons"),
    ),
    element("h1", { tabindex: "-1" }, title),
    element("span", { class: "aside" }, count),
  );
}

/**
 * @param {Exercise} exercise
 * @param {object} spec
 * @param {() => {href: string, label: string}} spec.onward where to go once it is solved
 * @param {Child} spec.more goes at the end
 * @param {boolean} [spec.portraits]
 */
export function drawExercise(exercise, { onward, more, portraits = false }) {
  const verdict = element("div", { class: "verdict", role: "status" });
  let isOpen = true;

  /**
   * @param {string} mark
   * @param {...Child} parts
   */
  function tell(mark, ...parts) {
    verdict.dataset.mark = mark;
    verdict.replaceChildren(element("p", {}, ...parts));
  }

  /**
   * @param {string} action
   * @param {HTMLElement} pressed
   */
  async function answer(action, pressed) {
    if (!isOpen) return;
    isOpen = false;
    const onSlow = () => tell("wait", WARMING_UP);
    try {
      show(await request("POST", exercise.path, { action }, { onSlow }), pressed);
    } catch (error) {
      isOpen = true;
      tell("wrong", messageOf(error));
    }
    verdict.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Verdict} reply
   * @param {HTMLElement} pressed
   */
  function show({ mark, why }, pressed) {
    pressed.dataset.mark = mark;
    isOpen = mark !== "right";
    tell(mark, element("b", {}, HEADINGS[mark]), ` ${why}`, isOpen && " Try again.");
    if (isOpen) return;
    exercise.solved = true;
    for (const control of all("button", made)) control.setAttribute("aria-disabled", "true");
    const { href, label } = onward();
    const link = element("a", { class: "button primary", href }, label);
    verdict.append(link);
    link.focus({ preventScroll: true });
  }

  const { position, verb, bids, question } = exercise;
  /** @type {(card: string, pressed: HTMLElement) => void} */
  const onCard = (card, pressed) => answer(`${verb} ${card}`, pressed);
  const choices = bids.map((bid) => choiceButton(bid, (pressed) => answer(bid.action, pressed)));
  const made = element(
    "div",
    { class: "beside" },
    element("p", { class: "question" }, question),
    drawPosition(position, verb ? { onCard, portraits } : { portraits }),
    element(
      "div",
      {},
      verb && element("p", { class: "aside how" }, "Tap one of your cards."),
      element("div", { class: "choices" }, ...choices),
      verdict,
      drawStory(position),
      more,
    ),
  );
  return made;
}
