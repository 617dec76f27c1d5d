// Who won a game, and by what score, as the panel and the picture both tell it.

import { isolated } from "../../ui/words.js";
import { sidesOf } from "../state.js";

/** @import { Game, Result, View } from "../../protocol/table.js" */

/**
 * @typedef {object} Team
 * @property {number} score
 * @property {{name: string, portrait: string | null, isYou: boolean}[]} players
 */

/**
 * @typedef {object} Outcome
 * @property {Team[]} teams the winners first
 * @property {"won" | "lost" | "watched" | "tied"} mood
 */

/**
 * The players are those who were dealt the last hand, whoever has taken their seats since.
 * @param {View} view
 * @param {Game} game
 * @param {Result} result
 * @returns {Outcome}
 */
export function outcomeOf(view, { winner, score }, { names }) {
  const ownName = view.members.find(({ id }) => id === view.me)?.name ?? "You";
  /** @param {number} seat */
  const playerAt = (seat) => {
    const { name, portrait } = view.seats[seat];
    const isYou = seat === view.you && names[seat] === "You";
    return {
      name: isYou ? ownName : names[seat],
      portrait: name === names[seat] ? portrait : null,
      isYou,
    };
  };
  const teams = sidesOf(view)
    .sort((one, other) => score[other.side] - score[one.side])
    .map(({ side, seats }) => ({
      score: score[side],
      players: seats
        .sort()
        .map(playerAt)
        .sort((one, other) => Number(other.isYou) - Number(one.isYou)),
    }));
  const place = teams.findIndex(({ players }) => players.some(({ isYou }) => isYou));
  const mood = place < 0 ? "watched" : place === 0 ? "won" : "lost";
  return { teams, mood: winner === null ? "tied" : mood };
}

/**
 * @param {Outcome} outcome
 * @returns {[string, string]} as in "You and Hollis win," and "10–6!"
 */
export function headline({ teams, mood }) {
  const score = teams.map((team) => team.score).join("–");
  if (mood === "tied") return ["A tie,", score];
  const names = teams[0].players.map(({ name, isYou }) => (isYou ? "You" : isolated(name)));
  return [`${names.join(" and ")} win,`, mood === "won" ? `${score}!` : score];
}
