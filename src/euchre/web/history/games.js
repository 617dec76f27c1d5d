// One game in the list, and how the page writes its date.

import { aside, element, srOnly } from "../ui/dom.js";
import { counted, unbroken } from "../ui/words.js";

/** @import { Game } from "../protocol/history.js" */

/** @param {Game} game */
export function gameRow(game) {
  const when = formatDayAndTime(game.time);
  const result = element(
    "p",
    { class: game.won ? "result won" : "result" },
    game.won ? "Won " : game.score[0] === game.score[1] ? "Tied " : "Lost ",
    element("b", {}, game.score.join("–")),
  );
  const opponents = game.level
    ? `Against ${game.level}`
    : `With ${game.partner}, against ${game.opponents.join(" and ")}`;
  const about = element(
    "p",
    { class: "about" },
    element("b", {}, opponents),
    aside(`${when} · ${unbroken(counted(game.hands, "hand"))}`),
    element("span", { class: "aside lost" }, lossWords(game)),
  );
  const review = { class: "button dark", href: `review/${game.id}` };
  const file = { class: "button", href: `api/reviews/${game.id}/game.egn`, download: "" };
  const actions = element(
    "p",
    { class: "actions stretched" },
    element("a", review, "Review", srOnly(` the game of ${when}`)),
    element("a", file, "Download", srOnly(` the game of ${when} as EGN`)),
  );
  return element("li", {}, result, about, actions);
}

/** @param {Game} game */
export function lossWords({ loss }) {
  return loss === null ? "" : `${loss.toFixed(2)} points lost a decision`;
}

/** @param {number} time in seconds since 1970 */
export function formatDay(time) {
  const date = new Date(1000 * time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/** @param {number} time in seconds since 1970 */
function formatDayAndTime(time) {
  const clock = new Date(1000 * time).toLocaleTimeString(undefined, { timeStyle: "short" });
  return `${formatDay(time)}, ${clock}`;
}
