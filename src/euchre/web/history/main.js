// The page of a browser's finished games. It asks again and again while the coach analyses them.

import { cardRow } from "../board/cards.js";
import { OFFLINE_GAME } from "../install/offline-game.js";
import { sendOutbox } from "../install/outbox.js";
import { yourFiles } from "../review/uploads.js";
import { messageOf, request, staticSite } from "../ui/api.js";
import { whenOnline } from "../ui/connection-watch.js";
import { showConfirmation } from "../ui/dialog.js";
import { all, byId, fill, setText } from "../ui/dom.js";
import { siteHeader } from "../ui/header.js";
import { counted, percent } from "../ui/words.js";
import { yourTables } from "../your-tables/list.js";
import { bowerChart, levelBar } from "./charts.js";
import { gameRow } from "./games.js";
import { drawPutAside } from "./put-aside.js";
import { drawMilestones, recordTiles, tile } from "./records.js";
import { listenForRestore } from "./restore.js";
import { drawSkill } from "./skill.js";

/** @import { History, Totals } from "../protocol/history.js" */

const GAMES_PER_PAGE = 10;
const LEAST_FETCHED = 50;
const POLL_MS = 1500;
const RETRY_MS = 15_000;
const NO_GAMES = "No finished games yet.";

/** @type {History | null} */
let shown = null;
let gamesListed = GAMES_PER_PAGE;
let timer = 0;
/** Counts the requests made, so that the reply to an earlier one is ignored. */
let latestRequest = 0;

/** @param {string} [ifEmpty] what to say if there are no games */
async function refresh(ifEmpty = NO_GAMES) {
  clearTimeout(timer);
  const thisRequest = ++latestRequest;
  // A long history is not sent whole. One page more than is listed is kept ready.
  const latest = Math.max(LEAST_FETCHED, gamesListed + GAMES_PER_PAGE);
  const reply = await request("POST", `api/history?latest=${latest}`).catch(messageOf);
  if (thisRequest !== latestRequest) return;
  /** @param {number} wait */
  const refreshAfter = (wait) => {
    timer = setTimeout(() => refresh(ifEmpty), wait);
  };
  const hasFailed = typeof reply === "string";
  setText(byId("error"), hasFailed ? reply : "");
  if (hasFailed) {
    whenOnline().then(() => thisRequest === latestRequest && refreshAfter(0));
    return refreshAfter(RETRY_MS);
  }
  shown = reply;
  draw(reply, ifEmpty);
  if (reply.gathering) refreshAfter(0);
  else if (reply.analysing) refreshAfter(reply.notice ? RETRY_MS : POLL_MS);
}

/**
 * @param {History} history
 * @param {string} ifEmpty
 */
function draw(history, ifEmpty) {
  const { games, levels, totals, bowers, records, analysing, notice } = history;
  const isEmpty = games.length === 0;
  byId("welcome").hidden = !isEmpty || history.gathering;
  byId("record").hidden = isEmpty;
  byId("delete").hidden = isEmpty && history.other_reviews + history.daily_deals === 0;
  if (!history.gathering) setText(byId("status"), isEmpty ? ifEmpty : winsInWords(history));
  else if (!isEmpty) setText(byId("status"), "Still counting your games…");
  if (isEmpty) drawWelcome();

  const { streaks, milestones } = records;
  fill(byId("records"), [records, totals], () => recordTiles(records, totals));
  byId("take-backs").hidden = !games.some((game) => game.taken_back);
  fill(byId("levels"), [levels, streaks], () => levels.map((level) => levelBar(level, streaks)));
  byId("wins").hidden = levels.length === 0;
  drawMilestones(milestones);
  fill(byId("calls"), totals, () => callTiles(totals));
  fill(byId("bowers"), bowers, () => bowerChart(bowers));
  drawSkill(history.skill);
  const progress = analysing
    ? `The coach has ${counted(analysing, "game")} still to look over…`
    : "";
  setText(byId("analysing"), notice ?? progress);
  drawGames(history);
  drawPutAside(history.put_aside);
}

/** @param {History} history */
function winsInWords({ levels, finished }) {
  const wins = levels.reduce((sum, level) => sum + level.wins, 0);
  const games = levels.reduce((sum, level) => sum + level.games, 0);
  // A game may be left out for a take-back, or because somebody else finished it.
  if (games === 0) return `You have played ${counted(finished, "game")}, with no result to count.`;
  const others = finished > games ? `, and played ${finished - games} more without a result` : "";
  return `You have won ${wins} of ${counted(games, "game")}${others}.`;
}

/** @param {Totals} totals */
function callTiles({ hands, calls, euchred, marches, loners }) {
  /** @param {number} part */
  const ofCalls = (part) => (calls ? `${percent(part / calls)} of your calls` : "");
  return [
    tile(calls, "Called trump", `in ${counted(hands, "hand")}`),
    tile(calls - euchred, "Made it", calls ? counted(marches, "march", "marches") : ""),
    tile(euchred, "Euchred", ofCalls(euchred)),
    tile(loners, "Went alone", loners > 0 && ofCalls(loners)),
  ];
}

/** @param {History} history */
function drawGames({ games, finished, skill }) {
  const page = games.slice(0, gamesListed);
  const ids = page.map((game) => game.id);
  // The rows stay as the coach's figures arrive, so that nobody loses their place in them.
  fill(byId("games"), ids, () => page.map(gameRow));
  for (const [place, words] of all(".rated", byId("games")).entries()) {
    const rated = skill?.course.find(({ game }) => game === ids[place]);
    setText(words, rated ? `Rating after this game: ${rated.rating}` : "");
  }
  byId("more").hidden = finished <= gamesListed;
}

function drawWelcome() {
  const hand = ["Jh", "Jd", "Ah", "Kh", "Qh"];
  fill(byId("welcome-cards"), hand, () => [cardRow(hand)]);
}

function showEarlier() {
  const firstNew = gamesListed;
  gamesListed += GAMES_PER_PAGE;
  if (shown) drawGames(shown);
  byId("games").children[firstNew]?.querySelector("a")?.focus();
  if (shown && shown.games.length < Math.min(shown.finished, gamesListed + GAMES_PER_PAGE)) {
    refresh();
  }
}

function listFiles() {
  byId("uploads").replaceChildren(yourFiles("h3"));
}

async function deleteEverything() {
  try {
    await request("DELETE", "api/history");
    listFiles();
    await refresh("Your games have been deleted.");
  } catch (error) {
    setText(byId("error"), `Not everything was deleted. ${messageOf(error)}`);
  }
  byId("title").focus();
}

function askBeforeDeleting() {
  const consequences = [
    "Your history, records, reviews, files, puzzles, practice hands and daily deals go for good, " +
      "with every streak.",
    "A game or a daily deal that you are still playing stays.",
  ];
  if (!staticSite) {
    consequences.push(
      "Your lines of chat go, and links to your reviews stop working.",
      "Friends keep their own history, and a table keeps its tally.",
    );
  }
  const answers = { confirm: "Delete everything", cancel: "Keep them" };
  showConfirmation(
    { title: "Delete all your games?", consequences, ...answers, look: "danger" },
    () => void deleteEverything(),
  );
}

siteHeader();
if (!staticSite) byId("put-aside").before(yourTables(request, "h2"));
byId("more").addEventListener("click", showEarlier);
byId("delete").addEventListener("click", askBeforeDeleting);
listFiles();
listenForRestore(() => {
  listFiles();
  return refresh();
});
// Games that were played offline go to the server first, so that they are listed.
sendOutbox(OFFLINE_GAME).finally(refresh);
