// The buttons and links that several parts of the organiser's page offer.

import { showConfirmation } from "../../ui/dialog.js";
import { button, buttonLink, element } from "../../ui/dom.js";
import { nightCode, send } from "../client.js";

/** @import { Command } from "../../protocol/nights.js" */

/** The attributes of the button for the one thing to do next. */
export const NEXT_STEP = { class: "button primary large" };

/**
 * A button for a command that cannot be taken back, which asks before sending it.
 * @param {Record<string, string>} attributes
 * @param {string} label
 * @param {{title: string, consequences: string[], confirm: string}} question
 * @param {Command} command
 */
export function confirmedButton(attributes, label, question, command) {
  return button(attributes, () => showConfirmation(question, () => send(command)), label);
}

export function finishButton() {
  const question = {
    title: "Finish the night?",
    consequences: ["Everyone will see the winners."],
    confirm: "Show the winners",
  };
  return confirmedButton(NEXT_STEP, "Finish the night", question, { type: "finish" });
}

/**
 * @param {"" | "/print" | "/screen" | "/deals"} page another of this night's pages
 * @param {string} label
 */
export function pageLink(page, label) {
  return buttonLink(`n/${nightCode}${page}`, label);
}

/** @param {Record<string, string>} [attributes] */
export function downloadLink(attributes) {
  const file = { href: `api/nights/${nightCode}/standings.csv`, download: "" };
  return element("a", { class: "button", ...file, ...attributes }, "Download the results (CSV)");
}
