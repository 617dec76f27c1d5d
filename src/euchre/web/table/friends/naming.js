// The table's name, which its host may give it, and a member's own.

import { showDialog } from "../../ui/dialog.js";
import { aside } from "../../ui/dom.js";
import { inlineForm } from "../../ui/forms.js";
import { remember } from "../../ui/player.js";
import { tableAnswer } from "../dialogs/changes.js";
import { send } from "../session.js";
import { state } from "../state.js";
import { memberOf } from "./members.js";

export function showTableName() {
  const value = state.view?.name ?? "";
  const attributes = { autocomplete: "off", autocapitalize: "words", value };
  const form = inlineForm("Table name", attributes, "Save", async (name) => {
    if (isChanged(name, value)) await tableAnswer(send({ type: "name_table", name }));
    dialog.close();
  });
  const note = aside("Everybody sees it on the sign here, and under Your tables.");
  const dialog = showDialog({ name: "naming", title: "Name the table", body: [form, note] });
  form.querySelector("input")?.focus();
}

export function showOwnName() {
  const value = (state.view && memberOf(state.view, state.view.me)?.name) ?? "";
  const attributes = { autocomplete: "nickname", autocapitalize: "words", value };
  const form = inlineForm("Your name", attributes, "Save", async (name) => {
    if (isChanged(name, value)) await tableAnswer(send({ type: "rename", name }));
    remember("name", name);
    dialog.close();
  });
  const note = aside("You keep your seat, and your place in the tally.");
  const dialog = showDialog({ name: "naming", title: "Change your name", body: [form, note] });
  form.querySelector("input")?.focus();
}

/**
 * The table tidies a name, and does not answer if it then has that name already.
 * @param {string} typed
 * @param {string} name
 */
function isChanged(typed, name) {
  /** @param {string} text */
  const tidied = (text) =>
    text
      .normalize()
      .replace(/\p{Cf}/gu, "")
      .replace(/\s+/g, " ")
      .trim();
  return tidied(typed) !== tidied(name);
}
