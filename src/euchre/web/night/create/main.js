// The way in to nights: making one, finding one by its code, and those that this browser knows.

import { request } from "../../ui/api.js";
import { byId, element } from "../../ui/dom.js";
import { inlineForm } from "../../ui/forms.js";
import { siteHeader } from "../../ui/header.js";
import { actionForm, aside, fold, paragraph } from "../organiser/controls.js";
import { optionFields } from "../organiser/options.js";

/** @import { NightSummary, Options } from "../protocol.js" */

const STATES = { gathering: "not started", playing: "being played", over: "finished" };

/** @type {Options} */
const draft = {
  title: "Euchre night",
  play: "cards",
  partners: "changing",
  rounds: 8,
  length: { unit: "hands", count: 8 },
  rules: {},
  bye: "average",
  tie_breaks: ["wins", "loners"],
  open: true,
};

async function showForm() {
  const fields = optionFields(draft, await request("GET", "api/player"));
  const { title, play, partners, rounds, length, bye, ties, rules, open } = fields;
  const more = fold("Partners, rounds and rules", partners, rounds, length, bye, ties, rules, open);
  const next = paragraph(aside("Next you add the players. You can change all of this later."));
  byId("new").append(actionForm("Create the night", create, [title, play, more]), next);
}

async function create() {
  const { night, key } = await request("POST", "api/nights", { options: draft });
  location.assign(new URL(`n/${night}/run#${key}`, document.baseURI));
}

/** @param {string} typed a code, or a whole link */
async function find(typed) {
  const code = (typed.match(/\/n\/([^/?#\s]+)/)?.[1] ?? typed).replace(/[^\p{L}\p{N}]/gu, "");
  if (!code) throw new Error("Type the letters and digits that the organiser gave you.");
  const view = await request("GET", `api/nights/${encodeURIComponent(code)}`);
  location.assign(new URL(`n/${view.code}`, document.baseURI));
}

async function showYours() {
  /** @type {{nights: NightSummary[]}} */
  const { nights } = await request("GET", "api/nights");
  const rows = nights.map(({ code, title, state, organiser }) => {
    const href = `n/${code}${organiser ? "/run" : ""}`;
    const part = aside(`${organiser ? "Organiser" : "Player"} · ${STATES[state]}`);
    return element("a", { class: "row", href }, element("b", { dir: "auto" }, title), part);
  });
  byId("yours").append(element("h2", {}, "Your nights"), ...rows);
  byId("yours").hidden = rows.length === 0;
}

siteHeader();
const codeEntry = { autocomplete: "off", autocapitalize: "characters" };
byId("find").append(inlineForm("The night’s code", codeEntry, "Find the night", find));
try {
  await showForm();
  await showYours();
} catch (error) {
  byId("new").append(element("p", { class: "error" }, /** @type {Error} */ (error).message));
}
