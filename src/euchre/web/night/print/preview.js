// The preview of the papers, which a night's printing page and a club's share.

import { byId, element, paragraph } from "../../ui/dom.js";
import { switchField } from "../../ui/forms.js";

/** @import { Child } from "../../ui/dom.js" */

/**
 * A paper with its heading, which starts on a new page.
 * @param {string} title
 * @param {string} subtitle
 * @param {...Child} contents
 */
export function headedPaper(title, subtitle, ...contents) {
  const head = element(
    "header",
    { class: "spread" },
    element("h2", {}, title),
    paragraph(subtitle),
  );
  return element("div", { class: "paper" }, head, ...contents);
}

/**
 * Adds `papers` to the preview, and gives the checkbox that puts them in or leaves them out.
 * @param {string} name
 * @param {string} note
 * @param {HTMLElement[]} papers
 * @param {boolean} wanted
 */
export function paperChoice(name, note, papers, wanted) {
  const bundle = element("section", { "aria-label": name, tabindex: "0" }, ...papers);
  bundle.hidden = !wanted;
  byId("papers").append(bundle);
  const write = (/** @type {boolean} */ on) => bundle.toggleAttribute("hidden", !on);
  return switchField({ name, sentence: note, read: () => !bundle.hidden, write }).element;
}
