// The menu, and the question before a game is abandoned.

import { button, element } from "../dom.js";
import { state } from "../state.js";
import { startNewGame } from "../table.js";
import { closeDialog, showDialog } from "./dialog.js";
import { showKeys } from "./keys.js";
import { showOrder } from "./order.js";

export function showMenu() {
  const { view } = state;
  const entries = element(
    "div",
    { class: "stack" },
    view?.can.new_game && button({}, askForNewGame, "New game"),
    element("a", { class: "button", href: "how-to-play" }, "How to play"),
    view?.hand && button({}, showOrder, "Order of the cards"),
    button({}, showKeys, "Keyboard"),
  );
  const rules = view?.game && element("p", {}, `${view.game.rule_names.join(". ")}.`);
  showDialog({ name: "menu", title: "Sugarbush Euchre", body: [entries, rules] });
}

/** Whether a new game would throw away one that the player has begun. */
export function isGameUnderWay() {
  const game = state.view?.game;
  return Boolean(game?.moved && game.winner === null);
}

export function closeAndStartNewGame() {
  startNewGame();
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
