// The two things that anybody types: a name, and a table's code.

import { request } from "../ui/api.js";
import { inlineForm } from "../ui/forms.js";
import { recall, remember } from "../ui/player.js";

/** @param {string} table a table's code */
export function goToTable(table) {
  location.assign(new URL(`t/${table}`, document.baseURI));
}

/** @param {(name: string) => unknown} join may fail with an Error whose message is shown */
export function nameForm(join) {
  const attributes = { autocomplete: "nickname", autocapitalize: "words", value: recall("name") };
  return inlineForm("Your name", attributes, "Join", (name) => {
    if (!name) throw new Error("Type your name first, so that your friends know who you are.");
    remember("name", name);
    return join(name);
  });
}

export function codeForm() {
  const attributes = { autocomplete: "off", autocapitalize: "characters" };
  return inlineForm("Table code", attributes, "Find table", async (code) => {
    if (!code) throw new Error("Type the six letters and digits that your friend gave you.");
    goToTable((await request("POST", "api/lookup", { code })).table);
  });
}
