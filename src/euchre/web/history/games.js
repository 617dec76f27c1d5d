// One game in the list.

import { aside, buttonGroup, element, lines, srOnly } from "../ui/dom.js";
import { addressOf } from "../ui/navigation.js";
import { counted, formatDayAndTime, unbroken } from "../ui/words.js";

/** @import { Game } from "../protocol/history.js" */

/** @param {Game} game */
function verdict({ left_early, won, score }) {
  if (left_early) return "Ended";
  return won ? "Won" : score[0] === score[1] ? "Tied" : "Lost";
}

/** @param {Game} game */
export function gameRow(game) {
  const when = formatDayAndTime(game.time);
  const result = element(
    "p",
    { class: game.won && game.counts ? "result won" : "result" },
    `${verdict(game)} `,
    element("b", {}, game.score.join("–")),
  );
  const opponents = game.level
    ? `Against ${game.level}`
    : `With ${game.partner}, against ${game.opponents.join(" and ")}`;
  const about = lines(
    element("b", {}, opponents),
    aside(`${when} · ${unbroken(counted(game.hands, "hand"))}`),
    game.left_early && aside("You left before the end, so the result is not counted"),
    game.offline && aside("Played offline"),
    game.taken_back > 0 && aside(takeBackWords(game)),
    element("span", { class: "aside rated" }),
  );
  const review = { class: "button dark", href: addressOf(`review/${game.id}`) };
  const file = { class: "button", href: `api/reviews/${game.id}/game.egn`, download: "" };
  const actions = buttonGroup(
    element("a", review, "Review", srOnly(` the game of ${when}`)),
    element("a", file, "Download", srOnly(` the game of ${when} as EGN`)),
  );
  return element("li", { class: "cluster entry" }, result, about, actions);
}

/** @param {Game} game */
function takeBackWords({ taken_back, counts }) {
  const hands = `${counted(taken_back, "hand")} with a take-back`;
  return counts ? hands : `${hands}, so not in your wins or streaks`;
}
