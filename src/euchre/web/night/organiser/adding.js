// Adding players from typed or pasted names, or from a file. The list is shown before it is added.

import { request } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { element } from "../../ui/dom.js";
import { counted } from "../words.js";
import { actionForm, aside, field, paragraph } from "./controls.js";
import { ask, latest, opener } from "./night.js";

/** @typedef {{names: string[], notes: string[]}} NameList */

export function showAdding() {
  showEntry("");
}

/** @param {string} typed */
function showEntry(typed) {
  const box = element(
    "textarea",
    { rows: "6", autocapitalize: "words", spellcheck: "false" },
    typed,
  );
  const file = element("input", { type: "file", class: "sr-only" });
  async function read() {
    const source = file.files?.[0] ?? new Blob([box.value]);
    /** @type {NameList} */
    const list = await request("POST", "api/nights/names", source).finally(() => {
      file.value = "";
    });
    if (list.names.length === 0) throw new Error("There are no names here yet.");
    dialog.close();
    showList(list);
  }
  const names = field("Names, one on each line", box, "A spreadsheet’s column can be pasted in.");
  const form = actionForm("Next", read, [names]);
  file.addEventListener("change", () => form.requestSubmit());
  const chooser = element("label", { class: "button" }, file, "Or choose a CSV file");
  const dialog = showDialog({ title: "Add players", body: [form, chooser] });
  box.focus();
}

/** @param {NameList} list */
function showList({ names, notes }) {
  const known = new Set(latest().players.map(({ name }) => name.toLowerCase()));
  const fresh = names.filter((name) => !known.has(name.toLowerCase()));
  /**
   * @param {string} verb
   * @param {string[]} chosen
   * @param {"primary" | "quiet"} look
   */
  const adder = (verb, chosen, look) =>
    actionForm(
      verb,
      () => ask({ type: "add", names: chosen }).then(() => dialog.close()),
      [],
      look,
    );
  const rows = names.map((name) =>
    element(
      "li",
      {},
      element("bdi", {}, name),
      !fresh.includes(name) && aside(" (already listed)"),
    ),
  );
  const all = `Add ${counted(names.length, "player")}`;
  const hasDoubles = fresh.length < names.length;
  const adders = [
    hasDoubles && fresh.length > 0
      ? [adder(`Add only the ${fresh.length} new`, fresh, "primary")]
      : [],
    adder(all, names, hasDoubles && fresh.length > 0 ? "quiet" : "primary"),
    hasDoubles
      ? [paragraph(aside("A second player with the same name gets a number after it."))]
      : [],
  ].flat();
  const edit = () => {
    dialog.close();
    showEntry(names.join("\n"));
  };
  const body = [
    ...notes.map((note) => paragraph(aside(note))),
    element("ol", { class: "names-read", tabindex: "0", "aria-label": "Names" }, ...rows),
    ...adders,
    opener("Change the list", edit),
  ];
  const dialog = showDialog({ title: "Is this right?", body });
}
