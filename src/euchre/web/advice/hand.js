// The hand under way: what happened next, one step at a time, and the advice at each of your turns.

import { choiceButton, drawPosition, drawStory } from "../position/position.js";
import { button, element } from "../ui/dom.js";
import { disclosure } from "../ui/forms.js";
import { drawAdvice } from "./answer.js";
import { drawDeck } from "./setup.js";

/** @import { Choice, Reading } from "../protocol/advice.js" */
/** @import { Change } from "./address.js" */

/**
 * @param {Reading} reading
 * @param {Change} change
 */
export function drawHand(reading, change) {
  const { account, position, next } = reading;
  if (!position) return [];
  /** @param {string} action */
  const take = (action) => change({ actions: [...account.actions, action] });
  /** @type {(label: string, onPress: () => void) => HTMLElement} */
  const plainButton = (label, onPress) => button({}, onPress, label);
  const undo = () => change({ actions: account.actions.slice(0, -1) });
  const title = element("h2", { class: "step", tabindex: "-1" });
  title.textContent = next?.yours ? "Your turn" : (next?.question ?? "Nothing is left to choose");
  return [
    element(
      "div",
      { class: "beside" },
      title,
      drawPosition(position),
      element(
        "div",
        {},
        next?.yours ? drawAdvice(reading, title, take) : steps(reading, take),
        next && next.swaps.length > 0 && swapsByOthers(next.swaps, take),
        !next && element("p", {}, position.story.at(-1)),
        account.actions.length > 0 &&
          element("div", { class: "actions" }, plainButton("Take back a step", undo)),
      ),
    ),
    element(
      "div",
      { class: "actions changes" },
      plainButton("Change cards", () => change({}, "hand")),
      plainButton("Change up-card", () => change({}, "up")),
      plainButton("Score or dealer", () => change({}, "seat")),
      element("a", { class: "button", href: "advice" }, "New hand"),
    ),
    drawStory(position),
  ];
}

/**
 * @param {Choice[]} swaps
 * @param {(action: string) => void} take
 */
function swapsByOthers(swaps, take) {
  const buttons = swaps.map((choice) => choiceButton(choice, () => take(choice.action)));
  return disclosure(
    "Somebody else swapped cards",
    element("div", { class: "choices" }, ...buttons),
  );
}

/**
 * @param {Reading} reading
 * @param {(action: string) => void} take
 */
function steps({ next, deck }, take) {
  const choices = next?.choices ?? [];
  const byCard = new Map(choices.map(({ card, action }) => [card, action]));
  if (choices.some(({ card }) => card)) {
    return drawDeck(
      deck,
      (card) => byCard.has(card),
      (card) => take(byCard.get(card) ?? ""),
    );
  }
  const buttons = choices.map((choice) => choiceButton(choice, () => take(choice.action)));
  return element("div", { class: "choices" }, ...buttons);
}
