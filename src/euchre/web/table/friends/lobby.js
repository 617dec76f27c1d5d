// Seats, invitation, people and rules: the whole page before a game, and a dialog during one.

import { placeOf, portrait, putAt } from "../../board/board.js";
import { explained } from "../../rules/words.js";
import { closeDialog, openDialogName, showDialog } from "../../ui/dialog.js";
import {
  all,
  button,
  byId,
  element,
  fill,
  nameTag,
  paragraph,
  setAvailable,
  setText,
  srOnly,
  termList,
} from "../../ui/dom.js";
import { disclosure, errorLine } from "../../ui/forms.js";
import { player } from "../../ui/player.js";
import { isolated, listed } from "../../ui/words.js";
import { tableTitle } from "../../your-tables/list.js";
import { showSettings, showTableSettings } from "../dialogs/settings.js";
import { statusOf } from "../draw.js";
import { refuse } from "../moves.js";
import { sendGameCommand } from "../session.js";
import { onUpdate, state } from "../state.js";
import { claimsInDialog } from "./claims.js";
import { clubWelcome, isFromClub } from "./club.js";
import { invitation } from "./invitation.js";
import { isAskingForName, joinForm } from "./joining.js";
import { ask, canTake, hostName, isHost, memberOf, OFFLINE } from "./members.js";
import { showOwnName, showTableName } from "./naming.js";
import { drawRoster, roster } from "./roster.js";
import { chatButton } from "./talk.js";
import { showTally } from "./tally.js";

/** @import { View } from "../../protocol/table.js" */

const LONGEST_ONE_LINE_TITLE = 16;

const title = element("h2", { id: "lobby-title", class: "hanging-sign", hidden: "" });
const seatPicker = element("div", { class: "seat-picker", role: "group", "aria-label": "Seats" });
const welcome = element("div", { class: "stack" });
const pastimes = element("div", { class: "actions stretched" });
const nameButtons = element("div", { class: "actions stretched" });
const setupSummary = element("section", { class: "stack setup-summary" });
const lobby = element("section", {
  id: "lobby",
  "aria-labelledby": "lobby-title",
  tabindex: "0",
  hidden: "",
});
const start = button({ id: "start", class: "button primary", hidden: "" }, startGame, "Start game");
const guidance = element("span", { id: "guidance" });

byId("message").before(title, lobby);
byId("message").after(start);
byId("waiting").after(" ", guidance);

function startGame() {
  if (!sendGameCommand("new_game")) refuse(OFFLINE);
}

/** @param {View} view */
export function drawLobby(view) {
  const isOpen = view.lobby || !view.game;
  byId("camp").classList.toggle("in-lobby", isOpen);
  lobby.hidden = title.hidden = !isOpen;
  start.hidden = !isOpen || !view.can.new_game;
  setAvailable(start, !state.offline);
  if (isOpen && openDialogName() === "people") closeDialog();

  setText(guidance, view.prompt || state.pause ? "" : whatHappensNext(view));

  const heading = tableTitle(view.name, hostName(view));
  title.classList.toggle("long", heading.length > LONGEST_ONE_LINE_TITLE);
  fill(title, heading, () => [element("span", { class: "name" }, heading)]);
  fill(lobby, isOpen, () => {
    if (!isOpen) return [];
    const settings = button({}, showSettings, "Settings");
    return [
      seatPicker,
      element(
        "div",
        { class: "stack framed sheet" },
        pastimes,
        welcome,
        roster,
        nameButtons,
        setupSummary,
        settings,
      ),
    ];
  });
  drawWelcome(view, isOpen);
  drawSeatPicker(view);
  drawRoster(view);
  drawTableButtons(view);
  drawSetupSummary(view);
}

/**
 * @param {View} view
 * @param {boolean} isOpen
 */
function drawWelcome(view, isOpen) {
  const clubWords = isFromClub && clubWelcome(view);
  fill(welcome, [isOpen, view.can.join, clubWords], () => {
    if (!isOpen) return [];
    if (view.can.join) return [element("h3", {}, "Come and play euchre"), joinForm];
    if (!clubWords) return [invitation, joinForm];
    const [heading, ...sentences] = clubWords;
    return [
      element("h3", {}, heading),
      ...sentences.map((words) => paragraph(words)),
      joinForm,
      disclosure("Invite a guest", invitation),
    ];
  });
}

/** @param {View} view */
function drawTableButtons(view) {
  const isMember = memberOf(view, view.me)?.removed === false;
  const hasTally = isMember && Boolean(view.fair?.revealed);
  const hasChat = isMember && view.setup.chat;
  fill(pastimes, [hasTally, hasChat], () => [
    hasTally && button({}, showTally, "All-time tally"),
    hasChat && chatButton,
  ]);
  const naming = isHost(view) && (view.name ? "Rename the table" : "Name the table");
  fill(nameButtons, [naming, isMember], () => [
    naming && button({ "data-key": "naming" }, showTableName, naming),
    isMember && button({}, showOwnName, "Change my name"),
  ]);
  for (const row of [pastimes, nameButtons]) row.hidden = !row.hasChildNodes();
}

/** @param {View} view */
function whatHappensNext(view) {
  const host = isolated(hostName(view));
  if (view.kind === "night") return "";
  if (view.game && !view.lobby)
    return view.game.over && !view.can.new_game ? `${host} can start another game.` : "";
  if (view.can.new_game)
    return isFromClub ? "Start when you like." : "Start when everyone is here.";
  if (isAskingForName()) return "Give your name to take a seat.";
  return `Waiting for ${host} to start.`;
}

export function showPeople() {
  if (!state.view?.game) return closeDialog();
  const error = errorLine();
  const before = state.status;
  const stopWatching = onUpdate(() => {
    const { status } = state;
    setText(error, status !== before && status.tone === "refusal" ? status.words : "");
  });
  showDialog({
    name: "people",
    title: "People and invitation",
    body: [
      seatPicker,
      element("div", { class: "stack sheet" }, invitation, roster, nameButtons, setupSummary),
    ],
    footer: element("div", {}, error, claimsInDialog),
  }).signal.onabort = stopWatching;
}

/**
 * The table from above, where seats are picked. A ribbon joins each pair of partners.
 * @param {View} view
 */
function drawSeatPicker(view) {
  // Each seat is drawn by itself, so that a friend's arrival cannot spoil a tap on another.
  fill(seatPicker, view.seats.length, () => [
    element("div", { class: "ribbon down" }),
    element("div", { class: "ribbon across" }),
    element("p", { class: "placard partners-note" }, "Partners sit opposite"),
    ...view.seats.map(() => element("div", { class: "chair" })),
  ]);
  // Before a game the picture does not turn, so that a player sees themselves move.
  const bottom = view.lobby ? 0 : (view.you ?? 0);
  const chairs = all(".chair", seatPicker);
  for (const [seat, root] of chairs.entries()) {
    const { side } = view.seats[seat];
    root.className = side === view.seats[bottom].side ? "chair near-side" : "chair";
    putAt(root, placeOf(seat, view.seats.length, bottom));
    const facts = chairFacts(view, seat);
    fill(root, facts, () => [chair(facts)]);
  }
}

/**
 * @param {View} view
 * @param {number} seat
 */
function chairFacts(view, seat) {
  const sitter = view.seats[seat];
  const status = statusOf(sitter);
  const role = seat === view.you ? "You" : sitter.member === view.host ? "Host" : "";
  const partners = view.seats.filter((other) => other !== sitter && other.side === sitter.side);
  return {
    seat,
    name: sitter.name,
    picture: sitter.portrait,
    status,
    note: status || role,
    isYours: seat === view.you,
    isOpen: canTake(view, seat),
    partners: listed(partners.map(({ name }) => isolated(name))),
  };
}

/** @param {ReturnType<typeof chairFacts>} facts */
function chair({ seat, name, picture, status, note, isYours, isOpen, partners }) {
  const parts = [
    element(
      "span",
      { class: "figure", "data-status": status },
      element("span", { class: "portrait" }, portrait(name, picture)),
    ),
    isOpen && element("span", { class: "button sit" }, "Sit here "),
    element("span", { class: "plate" }, nameTag(name), " ", note && element("span", {}, note)),
    partners && srOnly(`, partner of ${partners}`),
  ];
  if (!isOpen) return element("div", { class: isYours ? "sitter yours" : "sitter" }, ...parts);
  const sit = () => ask({ type: "sit", seat });
  return button({ class: "sitter", "data-key": `seat ${seat}` }, sit, ...parts);
}

/**
 * What the host has chosen, for everybody to read.
 * @param {View} view
 */
function drawSetupSummary({ setup, game, can }) {
  const rules = game && !game.over ? game.rules : setup.rules;
  const level = player.catalogue.levels.find(({ key }) => key === setup.level);
  const facts = [
    rules.hands ? ["Hands", String(rules.hands)] : ["Game to", String(rules.target)],
    ["Computer players", level?.name ?? setup.level],
    ["Turn timer", setup.turn_seconds ? `${setup.turn_seconds} seconds` : "Off"],
    ["Hints", setup.hints ? "Allowed" : "Off"],
    ["Undo", setup.undo ? "Allowed" : "Off"],
    ["Take-backs", setup.take_backs ? "Allowed" : "Off"],
    ["Typed chat", setup.chat ? "Allowed" : "Off"],
  ];
  fill(setupSummary, [facts, rules, can.configure], () => [
    element(
      "header",
      { class: "spread" },
      element("h3", {}, "Rules"),
      can.configure && button({ "data-key": "rules" }, showTableSettings, "Change the rules"),
    ),
    termList({ class: "terms" }, facts),
    ...explained(rules),
  ]);
}
