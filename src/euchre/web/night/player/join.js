// Asks a visitor who they are: someone on the organiser's list, or someone new.

import { showDialog } from "../../ui/dialog.js";
import { all, button, byId, element, fill, paragraph } from "../../ui/dom.js";
import { attempt, errorLine, inlineForm } from "../../ui/forms.js";
import { isolated } from "../../ui/words.js";
import { waitingNote } from "../asks.js";
import { latestView, send } from "../client.js";
import { byName, nameOf } from "../words.js";

/** @import { NightView, Player } from "../../protocol/nights.js" */

const NOT_LISTED = "Nobody on the list has that name. Ask the organiser to add you.";

const typing = { autocomplete: "off", autocapitalize: "words" };
const form = inlineForm("Your name", typing, "Join", submitName);
const [input] = form.getElementsByTagName("input");
const [joinButton] = all("button", form);
const list = element("div", {});
input.addEventListener("input", drawList);
const waiting = element("div", { "aria-live": "polite" });
byId("join").append(waiting, form, list);

/** Keeps an open question up to date, for a player who waits there to be allowed a new phone. */
let redrawQuestion = () => {};

/** @param {NightView} view */
export function drawJoin(view) {
  const isAsking = view.you.player === null && view.state !== "over";
  byId("join").hidden = !isAsking;
  if (!isAsking) return;
  const ask = view.you.organiser ? undefined : view.asks[0];
  form.hidden = ask !== undefined;
  fill(waiting, ask, () => {
    if (ask) scrollTo(0, 0);
    return [ask && waitingNote(ask, nameOf(ask.claimed))];
  });
  joinButton.hidden = !view.options.open;
  drawList();
  redrawQuestion();
}

/** @param {string} name */
async function submitName(name) {
  const { players, options } = latestView();
  const namesakes = byName(players).filter((player) =>
    [player.name, player.name.replace(/ \(\d+\)$/, "")].map(comparable).includes(comparable(name)),
  );
  if (name && namesakes.length) askIfTheyAre(namesakes, name);
  else if (options.open) await join(name);
}

/** @param {string} name */
function join(name) {
  if (!name) throw new Error("Type your name first.");
  return send({ type: "join", name });
}

/** Lists the players whose names contain what has been typed so far. */
function drawList() {
  const { players, options } = latestView();
  const found = byName(players).filter(({ name }) =>
    comparable(name).includes(comparable(input.value)),
  );
  fill(list, [found, options.open], () => {
    if (found.length === 0) return [!options.open && paragraph(NOT_LISTED)];
    const buttons = found.map((player) =>
      button({}, () => askIfTheyAre([player]), isolated(player.name)),
    );
    return [
      paragraph("Already on the list? Tap your name."),
      element("div", { class: "columns name-list" }, ...buttons),
    ];
  });
}

/**
 * The page asks first, because only the organiser can undo the choice of a wrong name.
 * @param {Player[]} namesakes
 * @param {string} [typed] their name as it was typed, by someone who may only share it
 */
function askIfTheyAre(namesakes, typed) {
  const error = errorLine();
  /** @param {() => unknown} action */
  const closeAfter = (action) => async () => (await attempt(error, action)) && dialog.close();
  /** @param {Player} player */
  const answer = ({ id, name, has_phone }) => {
    const claim = closeAfter(() => send({ type: "claim", player: id }));
    const taken = `${isolated(name)} is using another phone. If that is you, ask the organiser to let you change phones.`;
    const { club, options, you } = latestView();
    const isConfirmed = (club || options.confirm_claims) && !you.organiser;
    return has_phone && !isConfirmed
      ? paragraph(taken)
      : button({ class: "button primary" }, claim, `Yes, I am ${isolated(name)}`);
  };
  const joinAnyway = closeAfter(() => join(typed ?? ""));
  const answers = element("div", { class: "stack" });
  redrawQuestion = () => {
    const { players, options } = latestView();
    const listed = byName(players).filter(({ id }) => namesakes.some((each) => each.id === id));
    const mayJoin = typed !== undefined && options.open;
    fill(answers, [listed, mayJoin], () => [
      ...listed.map(answer),
      mayJoin && button({}, joinAnyway, `I am another ${isolated(typed)}`),
    ]);
  };
  redrawQuestion();
  const title = `Are you ${isolated(namesakes[0].name)}?`;
  const dialog = showDialog({ title, body: [answers, error] });
}

/** @param {string} name without its case, accents, punctuation and spaces */
function comparable(name) {
  return name
    .normalize("NFKD")
    .replace(/[\p{M}\p{P}\s]/gu, "")
    .toLowerCase();
}
