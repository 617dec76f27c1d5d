// The page of a browser's finished games. It keeps asking while the coach works through them.

import { request } from "../ui/api.js";
import { whenOnline } from "../ui/connection-watch.js";
import { showConfirmation } from "../ui/dialog.js";
import { all, byId, element, fill, setText } from "../ui/dom.js";
import { siteHeader } from "../ui/header.js";
import { bowerScale, callTiles, levelRow } from "./figures.js";
import { gameRow, lossWords } from "./games.js";
import { lossFigure } from "./loss.js";
import { count } from "./words.js";

/** @import { History } from "./types.d.ts" */

const GAMES_A_PAGE = 10;
const POLL_MS = 1500;
const RETRY_MS = 15_000;
const NO_GAMES = "No finished games yet.";

/** @type {History | null} */
let shown = null;
let listed = GAMES_A_PAGE;
let timer = 0;
let asked = 0;

/** @param {string} [ifEmpty] */
async function refresh(ifEmpty = NO_GAMES) {
  clearTimeout(timer);
  const turn = ++asked;
  /** @type {History | Error} */
  const answer = await request("POST", "api/history").catch((error) => error);
  if (turn !== asked) return;
  /** @param {number} wait */
  const again = (wait) => {
    timer = setTimeout(() => refresh(ifEmpty), wait);
  };
  setText(byId("trouble"), answer instanceof Error ? answer.message : "");
  if (answer instanceof Error) {
    whenOnline().then(() => turn === asked && again(0));
    return again(RETRY_MS);
  }
  shown = answer;
  draw(answer, ifEmpty);
  if (answer.gathering) again(0);
  else if (answer.analysing) again(answer.notice ? RETRY_MS : POLL_MS);
}

/**
 * @param {History} history
 * @param {string} ifEmpty
 */
function draw(history, ifEmpty) {
  const { games, levels, totals, bowers, analysing, notice } = history;
  const isEmpty = games.length === 0;
  byId("welcome").hidden = !isEmpty || history.gathering;
  byId("record").hidden = isEmpty;
  byId("keeping").hidden = isEmpty && history.other_reviews === 0;
  const wins = games.filter((game) => game.won).length;
  const standing = isEmpty ? ifEmpty : `You have won ${wins} of ${count(games.length, "game")}.`;
  if (!history.gathering) setText(byId("status"), standing);
  if (isEmpty) void drawWelcome();

  fill(byId("levels"), levels, () => levels.map(levelRow));
  fill(byId("calls"), totals, () => callTiles(totals));
  fill(byId("bowers"), bowers, () => bowerScale(bowers));
  fill(byId("loss"), games, () => lossFigure(games));
  const progress = analysing ? `The coach has ${count(analysing, "game")} still to look over…` : "";
  setText(byId("analysing"), notice ?? progress);
  drawGames(history);
}

/** @param {History} history */
function drawGames({ games }) {
  const page = games.slice(0, listed);
  const ids = page.map((game) => game.id);
  // The rows stay as the coach's figures arrive, so that nobody loses their place in them.
  fill(byId("games"), ids, () => page.map(gameRow));
  const losses = all(".lost", byId("games"));
  for (const [place, game] of page.entries()) {
    if (losses[place]) setText(losses[place], lossWords(game));
  }
  byId("more").hidden = games.length <= listed;
}

async function drawWelcome() {
  const { cardFace } = await import("../art/cards.js");
  const hand = ["Jh", "Jd", "Ah", "Kh", "Qh"];
  fill(byId("welcome-cards"), hand, () => hand.map((card) => element("div", {}, cardFace(card))));
}

function showEarlier() {
  const firstNew = listed;
  listed += GAMES_A_PAGE;
  if (shown) drawGames(shown);
  byId("games").children[firstNew]?.querySelector("a")?.focus();
}

async function deleteEverything() {
  try {
    await request("DELETE", "api/history");
    await refresh("Your games have been deleted.");
  } catch (error) {
    const cause = error instanceof Error ? error.message : "";
    setText(byId("trouble"), `Not everything was deleted. ${cause}`);
  }
  byId("title").focus();
}

function askBeforeDeleting() {
  const consequences = [
    "Your history, reviews and puzzles go for good, and links that you have shared stop working.",
    "A game that you are still playing stays, and your friends keep their own history.",
  ];
  const answers = { confirm: "Delete everything", cancel: "Keep them" };
  showConfirmation(
    { title: "Delete all your games?", consequences, ...answers, look: "danger" },
    () => void deleteEverything(),
  );
}

siteHeader();
byId("more").addEventListener("click", showEarlier);
byId("delete").addEventListener("click", askBeforeDeleting);
void refresh();
