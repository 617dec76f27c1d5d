// What the server adds to the result of a game: how it went, and what it did to the records.
// Nothing waits for any of it, and whatever cannot be fetched is left out.

import { mapleLeaf } from "../../art/cards.js";
import { cardRow } from "../../board/cards.js";
import { staticSite } from "../../ui/api.js";
import { all, aside, button, element, paragraph } from "../../ui/dom.js";
import { attempt, errorLine } from "../../ui/forms.js";
import { player, savePreferences } from "../../ui/player.js";
import { tableAnswer } from "../dialogs/changes.js";
import { request, send } from "../session.js";
import { state } from "../state.js";

/** @import { News, Suggestion } from "../../protocol/history.js" */
/** @import { BestDecision, DecidingHand, Recap } from "../../protocol/recap.js" */
/** @import { View } from "../../protocol/table.js" */

/**
 * The elements are empty at first, and fill themselves.
 * @typedef {object} Retelling
 * @property {string} key tells one game from the next
 * @property {HTMLElement} story
 * @property {HTMLElement} moments
 * @property {HTMLElement} news
 * @property {Promise<Recap | null>} recap
 */

const SHORTEST_STREAK = 3;

/** @type {Retelling | undefined} */
let latest;

/** @param {View} view of a game that is over */
export function retellingOf(view) {
  // A duplicate round's game can be retold only once it can be reviewed.
  const { table, fair, me, can } = view;
  const key = JSON.stringify([table, fair?.current?.fingerprint, me, can.review]);
  if (latest?.key !== key) {
    latest = {
      key,
      story: element("p", { class: "story" }),
      moments: element("div", { class: "retold" }),
      news: element("div", { class: "news" }),
      recap: request("GET", `api/tables/${table}/recap`).catch(() => null),
    };
    retell(latest);
  }
  return latest;
}

/** @param {Retelling} retelling */
async function retell({ story, moments, news, recap: coming }) {
  const recap = await coming;
  if (!recap) return;
  story.textContent = withWholeScores(recap.story);
  if (recap.deciding_hand) moments.append(decidingHand(recap.deciding_hand));
  if (recap.best_decision) moments.append(bestDecision(recap.best_decision));
  // A server's offline game knows only its own games, so its news would be false.
  if (!recap.source || staticSite?.isOfflineGame) return;
  const { source } = recap;
  const isOnScreen = () => news.getClientRects().length > 0;
  while (isOnScreen()) {
    const reply = await request("POST", "api/history/news", { source }).catch(() => null);
    if (reply?.gathering) continue;
    if (reply && isOnScreen()) news.append(...newsLines(reply));
    return;
  }
}

/** @param {DecidingHand} deciding */
function decidingHand({ hand, say, cards }) {
  return element(
    "section",
    {},
    element("h3", {}, "The hand that decided it"),
    paragraph(element("b", {}, `Hand ${hand}. `), withWholeScores(say)),
    cardRow(cards),
  );
}

/** @param {string} words in which no line may then end on a score's dash */
function withWholeScores(words) {
  return words.replaceAll("–", "–\u2060");
}

/** @param {BestDecision} decision */
function bestDecision({ hand, say, why }) {
  return element(
    "section",
    {},
    element("h3", {}, "Your best decision"),
    paragraph(element("b", {}, `Hand ${hand}. `), say),
    paragraph(aside(why)),
  );
}

/** @param {News} news */
function newsLines({ milestones, streak, suggestion }) {
  const honours = [
    ...(streak >= SHORTEST_STREAK ? [`${streak} wins in a row`] : []),
    ...milestones.map(({ name }) => name),
  ];
  const tags = honours.map((words) => element("li", { class: "tag" }, mapleLeaf(), words));
  return [
    suggestion ? levelOffer(suggestion) : "",
    tags.length
      ? element("ul", { class: "cluster centred", "aria-label": "New records" }, ...tags)
      : "",
  ];
}

/** @param {Suggestion} suggestion it counts as made once it is on screen */
function levelOffer({ level, name, say }) {
  const levels_suggested = [...new Set([...player.preferences.levels_suggested, level])];
  // If this is not stored, the worst is that the level is suggested once more.
  savePreferences({ levels_suggested }).catch(() => {});
  const error = errorLine();
  const accept = async () => {
    const setup = state.view?.setup;
    await tableAnswer(Boolean(setup && send({ type: "configure", setup: { ...setup, level } })));
    offer.replaceChildren(element("p", { role: "alert" }, `${name} plays the next game.`));
    all(".next-steps .primary")[0]?.focus();
  };
  const offer = element(
    "div",
    { class: "note level-offer" },
    paragraph(say),
    button({}, () => attempt(error, accept), `Try ${name}`),
    error,
  );
  return offer;
}
