// The menu, and the question before a game is abandoned.

import { showDealCheck } from "../fair/index.js";
import { state } from "../state.js";
import { sendAboutGame } from "../table.js";
import { closeDialog, showDialog } from "../ui/dialog.js";
import { button, element } from "../ui/dom.js";
import { FRIENDS, PAGES, pageLinks } from "../ui/navigation.js";
import { showKeys } from "./keys.js";
import { showOrder } from "./order.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { View } from "../protocol.js" */

/** @typedef {(view: View) => {first: Child[], last: Child[]}} Entries around those of every table */

/** @type {Entries} */
let tableEntries = (view) => ({
  first: [view.can.new_game && button({}, askForNewGame, "New game")],
  last: [],
});

/** @param {Entries} entries take the place of the solo table's */
export function setMenuEntries(entries) {
  tableEntries = entries;
}

export function showMenu() {
  const { view } = state;
  const { first, last } = view ? tableEntries(view) : { first: [], last: [] };
  const entries = element(
    "div",
    { class: "deeds" },
    ...first,
    view?.hand && button({}, showOrder, "Order of the cards"),
    button({}, showKeys, "Keyboard"),
    view?.fair && button({}, showDealCheck, "Check the deals"),
    ...last,
  );
  const elsewhere = PAGES.filter((place) => place !== FRIENDS || view?.solo !== false);
  showDialog({ name: "menu", title: "Sugarbush Euchre", body: [entries, pageLinks(elsewhere)] });
}

/** Whether a new game would throw away one that the player has begun. */
export function isGameUnderWay() {
  const game = state.view?.game;
  return Boolean(game?.moved && !game.over);
}

export function closeAndStartNewGame() {
  sendAboutGame("new_game");
  closeDialog();
}

function askForNewGame() {
  if (!isGameUnderWay()) return closeAndStartNewGame();
  const answers = element(
    "div",
    { class: "stack" },
    button({ class: "button primary" }, closeAndStartNewGame, "Start a new game"),
    button({}, closeDialog, "Keep playing"),
  );
  showDialog({
    name: "menu",
    title: "Abandon this game?",
    body: [element("p", {}, "This game is not finished, and its score will be lost."), answers],
  });
}
