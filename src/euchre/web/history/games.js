// One game in the list.

import { element, srOnly } from "../ui/dom.js";
import { count, dayAndHour } from "./words.js";

/** @param {import("./types.d.ts").Game} game */
export function gameRow(game) {
  const when = dayAndHour(game.time);
  const result = element(
    "p",
    { class: game.won ? "result won" : "result" },
    game.won ? "Won " : game.score[0] === game.score[1] ? "Tied " : "Lost ",
    element("b", {}, game.score.join("–")),
  );
  const company = game.level
    ? `Against ${game.level}`
    : `With ${game.partner}, against ${game.opponents.join(" and ")}`;
  const about = element(
    "p",
    { class: "about" },
    element("b", {}, company),
    element("span", {}, `${when} · ${count(game.hands, "hand")}`),
    element("span", { class: "lost" }, lossWords(game)),
  );
  const review = { class: "button dark", href: `review/${game.id}` };
  const file = { class: "button", href: `api/reviews/${game.id}/game.egn`, download: "" };
  const actions = element(
    "p",
    { class: "actions" },
    element("a", review, "Review", srOnly(` the game of ${when}`)),
    element("a", file, "Download", srOnly(` the game of ${when} as EGN`)),
  );
  return element("li", {}, result, about, actions);
}

/** @param {import("./types.d.ts").Game} game */
export function lossWords({ loss }) {
  return loss === null ? "" : `${loss.toFixed(2)} points lost a decision`;
}
