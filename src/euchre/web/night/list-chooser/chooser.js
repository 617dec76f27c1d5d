// Gets names from a paste or a file, and shows them until the organiser agrees. It knows nothing of
// what they are for.

import { request } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { aside, button, element, keepingFocus, loadStyles, paragraph } from "../../ui/dom.js";
import { actionForm, attempt, errorLine, field } from "../../ui/forms.js";
import { counted } from "../../ui/words.js";
import { encodingField, sourceControls } from "./source.js";
import { tickList } from "./tick-list.js";

/** @import { NameList } from "../../protocol/nights.js" */
/** @import { Choice } from "./source.js" */
/** @import { Agreed } from "./tick-list.js" */

/**
 * @typedef {object} Purpose
 * @property {string} noun what one of these people is, such as "player" or "member"
 * @property {string[]} known the names that are there already, which start unticked
 * @property {boolean} [hasPairs] whether to show who is listed with whom
 * @property {(agreed: Agreed) => unknown} onAgree if it fails, the list stays open and shows why
 */

/** A workbook starts a process on the server, and a hall's network is slow. */
const READING_TIMEOUT_MS = 60_000;
/** A browser sends text in this form, so there is nothing to detect. */
const PASTED = { encoding: "utf_8" };

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * @param {Purpose} purpose
 * @param {string} [typed] what the box starts with
 */
export function chooseNames(purpose, typed = "") {
  styles ??= loadStyles("night/list-chooser/chooser.css");
  const attributes = { rows: "6", autocapitalize: "words", spellcheck: "false" };
  const box = element("textarea", attributes, typed);
  const file = element("input", { type: "file", class: "sr-only" });
  async function next() {
    const chosen = file.files?.[0];
    // A copy is kept, as a browser will not read a file again once it has changed.
    const source = new Blob([chosen ? await chosen.arrayBuffer() : box.value]);
    // Otherwise the same file, once corrected, could not be chosen again.
    file.value = "";
    const [list] = await Promise.all([read(source, chosen ? {} : PASTED), styles]);
    if (!shown.signal.aborted) showFound(purpose, source, list, chosen ? null : box.value);
  }
  const names = field("Names, one on each line", box, "Part of a spreadsheet can be pasted in.");
  const form = actionForm("Next", next, { fields: [names] });
  file.addEventListener("change", () => form.querySelector("button")?.click());
  const chooser = element("label", { class: "button" }, file, "Or choose a file");
  const kinds = element("p", { class: "centred" }, aside("Excel, OpenDocument, CSV or text"));
  const shown = showDialog({ title: `Add ${purpose.noun}s`, body: [form, chooser, kinds] });
  box.focus();
}

/**
 * @param {Blob} source
 * @param {Choice} choice
 */
function read(source, { columns = [], sheet, encoding }) {
  const query = new URLSearchParams(columns.map((letters) => ["column", letters.join("+")]));
  if (sheet) query.set("sheet", sheet);
  if (encoding) query.set("encoding", encoding);
  return request("POST", `api/nights/names?${query}`, source, { timeout: READING_TIMEOUT_MS });
}

/**
 * @param {Purpose} purpose
 * @param {Blob} source
 * @param {NameList} first the list as it was read with nothing chosen
 * @param {string | null} typed null for a file
 */
function showFound(purpose, source, first, typed) {
  const body = element("div", { class: "stack" });
  const footer = element("div", { class: "list-footer" });
  const error = errorLine();
  /** @type {Choice} */
  let choice = typed === null ? {} : PASTED;
  let list = first;
  let ticks = tickList(list, purpose, drawFooter);

  /** @param {Choice} change */
  async function choose(change) {
    const hasChanged = await attempt(error, async () => {
      list = await read(source, { ...choice, ...change });
      choice = { ...choice, ...change };
    });
    if (hasChanged) ticks = tickList(list, purpose, drawFooter);
    keepingFocus(() => body.closest("[tabindex]") ?? body, draw);
  }

  function draw() {
    const isOpen = body.querySelector(".list-source[open]") !== null;
    const edit = () => chooseNames(purpose, typed ?? ticks.agreed().names.join("\n"));
    const hasEntries = list.entries.length > 0;
    body.replaceChildren(
      ...sourceControls(list, isOpen, choose),
      error,
      ...(hasEntries ? ticks.elements : []),
      ...encodingField(list, choose),
      button({ class: "link-button centred" }, edit, hasEntries ? "Change the list" : "Go back"),
    );
    footer.hidden = !hasEntries;
    drawFooter();
  }

  function drawFooter() {
    const agreed = ticks.agreed();
    const add = async () => {
      await purpose.onAgree(agreed);
      shown.close();
    };
    footer.replaceChildren(
      agreed.names.length > 0
        ? actionForm(`Add ${counted(agreed.names.length, purpose.noun)}`, add)
        : paragraph("Tick those to add."),
    );
  }

  draw();
  const shown = showDialog({ name: "list", title: "Check the names", body: [body], footer });
}
