// People, seats, invitation and rules: the whole page before a game, and a dialog during one.

import { showSettings } from "../dialogs/settings.js";
import { refuse } from "../input/moves.js";
import { onUpdate, state } from "../state.js";
import { sendAboutGame } from "../table.js";
import { closeDialog, openDialogName, showDialog } from "../ui/dialog.js";
import { button, byId, element, fill, setAvailable, setText } from "../ui/dom.js";
import { isolated } from "../ui/words.js";
import { dialogClaims } from "./claims.js";
import { door, visit } from "./door.js";
import { invitation } from "./invitation.js";
import { hostName, OFFLINE } from "./members.js";
import { drawPicture, picture } from "./picture.js";
import { drawRoster, roster } from "./roster.js";
import { drawTerms, terms } from "./terms.js";

/** @import { View } from "../protocol.js" */

const title = element("h2", { id: "lobby-title", hidden: "" });
const welcome = element("div", { class: "welcome" });
const sheet = element("div", { class: "sheet" }, welcome);
const lobby = element("section", {
  id: "lobby",
  "aria-labelledby": "lobby-title",
  tabindex: "0",
  hidden: "",
});
const start = button({ id: "start", class: "button primary", hidden: "" }, startGame, "Start game");
const guidance = element("span", { id: "guidance" });
const settings = button({}, showSettings, "Settings");

byId("message").before(title, lobby);
byId("message").after(start);
byId("waiting").after(" ", guidance);

function startGame() {
  if (!sendAboutGame("new_game")) refuse(OFFLINE);
}

/** @param {View} view */
export function drawLobby(view) {
  const isOpen = !view.game;
  byId("camp").classList.toggle("in-lobby", isOpen);
  lobby.hidden = title.hidden = !isOpen;
  start.hidden = !isOpen || !view.can.new_game;
  setAvailable(start, !state.offline);
  if (isOpen && openDialogName() === "people") closeDialog();

  setText(guidance, view.prompt || state.pause ? "" : whatNow(view));

  const heading = `${isolated(hostName(view))}’s table`;
  fill(title, heading, () => [element("span", { class: "name" }, heading)]);
  fill(lobby, isOpen, () => {
    if (!isOpen) return [];
    sheet.replaceChildren(welcome, roster, terms, settings);
    return [picture, sheet];
  });
  fill(welcome, [isOpen, view.can.join], () => {
    if (!isOpen) return [];
    return view.can.join ? [element("h3", {}, "Come and play euchre"), door] : [door, invitation];
  });
  drawPicture(view);
  drawRoster(view);
  drawTerms(view);
}

/** @param {View} view */
function whatNow(view) {
  const host = isolated(hostName(view));
  if (view.game) {
    const isWaiting = view.game.over && !view.can.new_game && !view.night;
    return isWaiting ? `${host} can start another game.` : "";
  }
  if (view.night) return "";
  if (view.can.new_game) return "Start when everyone is here.";
  if (view.can.join && !visit.watching) return "Give your name to take a seat.";
  return `Waiting for ${host} to start.`;
}

export function showPeople() {
  if (!state.view?.game) return closeDialog();
  const problem = element("p", { class: "problem", role: "alert" });
  const before = state.status;
  const stopWatching = onUpdate(() => {
    const { status } = state;
    setText(problem, status !== before && status.tone === "refusal" ? status.words : "");
  });
  showDialog({
    name: "people",
    title: "People and invitation",
    body: [picture, element("div", { class: "sheet" }, invitation, roster, terms)],
    footer: element("div", {}, problem, dialogClaims),
  }).signal.onabort = stopWatching;
}
