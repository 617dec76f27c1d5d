// The organiser's hold on the round clock.

import { button, element } from "../../ui/dom.js";
import { attempt, errorLine } from "../../ui/forms.js";
import { send } from "../client.js";
import { confirmedButton } from "./buttons.js";

/** @import { Command, NightView, Round } from "../../protocol/nights.js" */

/**
 * @param {NightView} view
 * @param {Round} round
 */
export function clockButtons({ options }, { number: round, clock }) {
  // Online, the bell has already made each table's hand its last.
  if (!clock || (clock.rung && options.play !== "cards")) return [];
  const error = errorLine();
  /** @type {(label: string, command: Command) => HTMLElement} */
  const sender = (label, command) => button({}, () => attempt(error, () => send(command)), label);
  const buttons = [
    clock.ends !== null && sender("Pause", { type: "pause clock", round }),
    clock.left !== null && sender("Go on", { type: "resume clock", round }),
    sender("+1 minute", { type: "add minutes", round, minutes: 1 }),
  ];
  return [element("div", { class: "pairs" }, ...buttons), error];
}

/** @param {Round} round */
export function bellButton({ number }) {
  const question = {
    title: "Ring the bell now?",
    consequences: ["Every table that is still playing finishes its hand, and stops there."],
    confirm: "Ring the bell",
  };
  return confirmedButton({}, "Ring the bell now", question, { type: "ring bell", round: number });
}
