// The two things that anybody types: a name, and a table's code.

import { request } from "../api.js";
import { element } from "../dom.js";
import { recall, remember } from "./memory.js";

/** @param {string} table a table's code */
export function goToTable(table) {
  location.assign(new URL(`t/${table}`, document.baseURI));
}

/** @param {(name: string) => unknown} join may fail with an Error whose message is shown */
export function nameForm(join) {
  const attributes = { autocomplete: "nickname", autocapitalize: "words", value: recall("name") };
  return lineForm("Your name", attributes, "Join", (name) => {
    if (!name) throw new Error("Type your name first, so that your friends know who you are.");
    remember("name", name);
    return join(name);
  });
}

export function codeForm() {
  const attributes = { autocomplete: "off", autocapitalize: "characters" };
  return lineForm("Table code", attributes, "Find table", async (code) => {
    if (!code) throw new Error("Type the six letters and digits that your friend gave you.");
    goToTable((await request("POST", "api/lookup", { code })).table);
  });
}

/**
 * @param {string} label
 * @param {Record<string, string>} attributes of the textbox
 * @param {string} verb
 * @param {(text: string) => unknown} submit
 */
export function lineForm(label, attributes, verb, submit) {
  const verbatim = { autocorrect: "off", spellcheck: "false", dir: "auto", enterkeyhint: "go" };
  const input = element("input", { type: "text", ...verbatim, ...attributes });
  const problem = element("p", { class: "trouble", "aria-live": "assertive" });
  const form = element(
    "form",
    { class: "line" },
    element("label", {}, element("b", {}, label), input),
    element("button", { class: "button primary" }, verb),
    problem,
  );
  let isWaiting = false;
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (isWaiting) return;
    isWaiting = true;
    problem.textContent = "";
    try {
      await submit(input.value.trim());
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
      input.focus();
    }
    isWaiting = false;
  });
  return form;
}
