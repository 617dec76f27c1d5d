// Asks a visitor who they are: someone on the organiser's list, or someone new.

import { showDialog } from "../../ui/dialog.js";
import { button, byId, element, fill } from "../../ui/dom.js";
import { isolated } from "../../ui/words.js";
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
/** Keeps an open question up to date, for whoever waits there to be let onto a new phone. */
let drawChoices = () => {};

/** @param {NightView} view */
export function drawDoor(view) {
  door.hidden = view.you.player !== null || view.state === "over";
  if (door.hidden) return;
  players = byName(view.players);
  joinButton.hidden = !view.options.open;
  drawList();
  drawChoices();
}

input.addEventListener("input", drawList);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = input.value.trim();
  const namesakes = players.filter((player) =>
    [player.name, player.name.replace(/ \(\d+\)$/, "")].map(plain).includes(plain(name)),
  );
  if (name && namesakes.length) confirm(namesakes, name);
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
  return button({ class: "button" }, () => confirm([player]), isolated(player.name));
}

/**
 * A slip of the thumb here would take the organiser to undo.
 * @param {Player[]} namesakes
 * @param {string} [typed] the same name, as typed by someone who may be one more of that name
 */
function confirm(namesakes, typed) {
  const refusal = troubleLine();
  /** @param {() => Promise<unknown>} action */
  const press = (action) => () => attempt(refusal, () => action().then(() => dialog.close()));
  /** @param {Player} player */
  const choice = ({ id, name, has_phone }) => {
    const claim = press(() => send(nightCode(), { type: "claim", player: id }));
    const taken = `${isolated(name)} is using another phone. If that is you, ask the organiser to let you change phones.`;
    return has_phone
      ? element("p", {}, taken)
      : button({ class: "button primary" }, claim, `Yes, I am ${isolated(name)}`);
  };
  const joinAnyway = press(() => join(typed ?? ""));
  const choices = element("div", { class: "choices-of-name" });
  drawChoices = () => {
    const listed = players.filter(({ id }) => namesakes.some((each) => each.id === id));
    const mayJoin = typed !== undefined && !joinButton.hidden;
    fill(choices, [listed, mayJoin], () => [
      ...listed.map(choice),
      mayJoin && button({ class: "button" }, joinAnyway, `I am another ${isolated(typed)}`),
    ]);
  };
  drawChoices();
  const dialog = showDialog({
    title: `Are you ${isolated(namesakes[0].name)}?`,
    body: [choices, refusal],
  });
}

/** @param {string} name compared without case, accents or punctuation */
function plain(name) {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .toLowerCase();
}
