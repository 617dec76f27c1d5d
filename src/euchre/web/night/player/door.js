// Asks a visitor who they are: someone on the organiser's list, or someone new.

import { button, byId, element, fill } from "../../dom.js";
import { showDialog } from "../../pages/dialog.js";
import { isolated } from "../../words.js";
import { nightCode, send } from "../client.js";
import { byName } from "../words.js";
import { attempt, troubleLine } from "./attempt.js";

/** @import { NightView, Player } from "../protocol.js" */

const verbatim = { autocorrect: "off", spellcheck: "false", autocomplete: "off", dir: "auto" };
const input = element("input", { type: "text", autocapitalize: "words", ...verbatim });
const joinButton = element("button", { class: "button primary" }, "Join");
const trouble = troubleLine();
const label = element("label", { class: "field" }, "Your name", input);
const form = element("form", { class: "join" }, label, joinButton);
const list = element("div", {});
const door = byId("door");
door.hidden = true;
door.append(element("h2", {}, "Who are you?"), form, trouble, list);

/** @type {Player[]} */
let players = [];

/** @param {NightView} view */
export function drawDoor(view) {
  door.hidden = view.you.player !== null || view.state === "over";
  if (door.hidden) return;
  players = byName(view.players);
  joinButton.hidden = !view.options.open;
  drawList();
}

input.addEventListener("input", drawList);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = input.value.trim();
  const namesake = players.find((player) => plain(player.name) === plain(name));
  if (namesake) confirm(namesake, name);
  else if (!joinButton.hidden) attempt(trouble, () => join(name));
});

/** @param {string} name */
function join(name) {
  if (!name) throw new Error("Type your name first.");
  return send(nightCode(), { type: "join", name });
}

function drawList() {
  const found = players.filter(({ name }) => plain(name).includes(plain(input.value)));
  fill(list, [found, joinButton.hidden], () => {
    if (found.length) {
      const names = element("div", { class: "name-list" }, ...found.map(nameButton));
      return [element("p", {}, "Already on the list? Tap your name."), names];
    }
    const closed = "Nobody on the list has that name. Ask the organiser to add you.";
    return [joinButton.hidden && element("p", {}, closed)];
  });
}

/** @param {Player} player */
function nameButton(player) {
  return button({ class: "button quiet" }, () => confirm(player), isolated(player.name));
}

/**
 * A slip of the thumb here would take the organiser to undo.
 * @param {Player} player
 * @param {string} [typed] the same name, as typed by someone who may be a second of that name
 */
function confirm({ id, name, has_phone }, typed) {
  const refusal = troubleLine();
  /** @param {() => Promise<unknown>} action */
  const press = (action) => () => attempt(refusal, () => action().then(() => dialog.close()));
  const claim = press(() => send(nightCode(), { type: "claim", player: id }));
  const taken = `${isolated(name)} is using another phone. If that is you, ask the organiser to let you change phones.`;
  const choices = [
    has_phone
      ? element("p", {}, taken)
      : button({ class: "button primary" }, claim, `Yes, I am ${isolated(name)}`),
  ];
  if (typed && !joinButton.hidden) {
    const joinAnyway = press(() => join(typed));
    choices.push(button({ class: "button quiet" }, joinAnyway, `I am another ${isolated(typed)}`));
  }
  const dialog = showDialog(`Are you ${isolated(name)}?`, ...choices, refusal);
}

/** @param {string} name compared without case, accents or punctuation */
function plain(name) {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .toLowerCase();
}
