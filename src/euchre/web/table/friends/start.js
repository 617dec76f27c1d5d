// "Play with friends": going back to one of your tables, starting one, or finding one by its code.

import { staticSite } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { all, aside, element } from "../../ui/dom.js";
import { inlineForm } from "../../ui/forms.js";
import { recall, remember } from "../../ui/player.js";
import { yourTables } from "../../your-tables/list.js";
import { request } from "../session.js";

/** The letters and digits of server/codes.py. They have no vowels, so few names are made of them. */
const CODE = /^(?:[CDFGHJKLMNPQRTVWXY234679][\s-]*){6}$/i;
const LINK = /\/t\/\w{6}/i;

export function showStart() {
  const need = "Playing with friends needs a server, where everybody’s phones can meet.";
  if (staticSite) return staticSite.showNeedsServer("Play with friends", need, "#friends");
  /** @type {string | undefined} A second tap while the next page loads must not open a second table. */
  let opened;
  const open = async (/** @type {string} */ name) => {
    opened ??= (await request("POST", "api/tables", { name })).table;
    location.assign(`t/${opened}`);
  };
  const choices = element(
    "div",
    { class: "two-ways" },
    choice("Start a new table", "Join as its host, and get a link to send.", nameForm(open, goTo)),
    choice("Go to a friend’s table", "Type their code, or paste their link.", codeForm()),
  );
  showDialog({
    name: "start",
    title: "Play with friends",
    body: [yourTables(request, "h3"), choices],
  });
  // On a phone the keyboard would cover the second choice.
  if (matchMedia("(pointer: fine)").matches) all("dialog input")[0].focus();
}

/**
 * @param {string} title
 * @param {string} note
 * @param {HTMLElement} form
 */
function choice(title, note, form) {
  return element("section", { class: "stack" }, element("h3", {}, title), aside(note), form);
}

/**
 * Both actions may fail with an Error whose message is shown.
 * @param {(name: string) => unknown} join
 * @param {(code: string) => Promise<unknown>} onCode for a table's code or link, typed as a name
 */
export function nameForm(join, onCode) {
  const attributes = { autocomplete: "nickname", autocapitalize: "words", value: recall("name") };
  // Flynn2 could be a code or a name, so whoever sends it again is believed.
  let doubted = recall("name");
  return inlineForm("Your name", attributes, "Join", async (name) => {
    if (!name) throw new Error("Type your name first, so that your friends know who you are.");
    if (LINK.test(name)) return onCode(name);
    if (CODE.test(name) && name !== doubted) {
      return onCode(name).catch(() => {
        doubted = name;
        throw new Error(
          "That looks like a table’s code, but it leads to no other table. " +
            "Check it, or type your name. If it is your name, choose Join again.",
        );
      });
    }
    remember("name", name);
    return join(name);
  });
}

export function codeForm() {
  const attributes = { autocomplete: "off", autocapitalize: "characters" };
  return inlineForm("Table code", attributes, "Find table", (code) => {
    if (!code) throw new Error("Type the six letters and digits that your friend gave you.");
    return goTo(code);
  });
}

/** @param {string} code or a link */
export async function goTo(code) {
  const { table } = await request("POST", "api/lookup", { code });
  const address = new URL(`t/${table}`, document.baseURI);
  if (address.pathname === location.pathname) {
    throw new Error("You have found the table already. Now type your name.");
  }
  location.assign(address);
}
