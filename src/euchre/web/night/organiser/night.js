// The night that this page runs: its latest view, and the ways to change it.

import { showDialog } from "../../ui/dialog.js";
import { button, element } from "../../ui/dom.js";
import { nightCode, send } from "../client.js";
import { actionForm, paragraph } from "./controls.js";

/** @import { Command, NightView } from "../protocol.js" */

export const code = nightCode();

/** @type {NightView} */
let view;

/** @param {NightView} next */
export function setView(next) {
  view = next;
}

/** For a control that may be pressed long after it was drawn. */
export function latest() {
  return view;
}

/** @param {Command} command */
export function ask(command) {
  return send(code, command);
}

/**
 * For what cannot be taken back.
 * @param {string} question
 * @param {string} consequence
 * @param {string} verb
 * @param {Command} command
 */
export function askIfSure(question, consequence, verb, command) {
  const proceed = () => ask(command).then(() => dialog.close());
  const dialog = showDialog({
    title: question,
    body: [paragraph(consequence), actionForm(verb, proceed)],
  });
}

/**
 * @param {string} words
 * @param {() => void} onPress
 * @param {"primary" | "quiet"} [look]
 */
export function opener(words, onPress, look = "quiet") {
  return button({ class: `button ${look}`, "data-key": words }, onPress, words);
}

/**
 * @param {"" | "/print" | "/screen" | "/deals"} page
 * @param {string} words
 */
export function pageLink(page, words) {
  return element("a", { class: "button", href: `n/${code}${page}`, "data-key": words }, words);
}

/** @param {"primary" | "quiet"} look */
export function downloadLink(look) {
  const attributes = { href: `api/nights/${code}/standings.csv`, download: "" };
  return element("a", { class: `button ${look}`, ...attributes }, "Download the results (CSV)");
}
