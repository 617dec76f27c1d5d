// Words that a club's pages share.

import { counted, figure, isolated, listed, unbroken } from "../ui/words.js";

/** @import { ClubView, Ranking, SeasonNight, SeasonStanding, SeasonSummary } from "../protocol/clubs.js" */

/** @param {ClubView} view */
export function presentSeason({ seasons }) {
  return seasons[seasons.length - 1];
}

/**
 * @param {ClubView} view
 * @param {number} id
 */
export function memberName({ members }, id) {
  return isolated(members.find((member) => member.id === id)?.name ?? "A former member");
}

/** @param {ClubView} view */
export function clubFacts(view) {
  const members = counted(view.members.filter(({ retired }) => !retired).length, "member");
  const nights = view.seasons.reduce((sum, season) => sum + season.nights, 0);
  const facts = [members, ...(nights ? [`${counted(nights, "night")} played`] : [])];
  return facts.map(unbroken).join("\u00a0· ");
}

/** @param {Ranking} ranking */
export function rankingWords({ by, least_nights, best_nights }) {
  if (by === "total") return "Every night’s points are added up.";
  if (by === "average") {
    return `By average points a night, after ${counted(least_nights, "night")} or more.`;
  }
  const nights = best_nights === 1 ? "night counts" : `${best_nights} nights count`;
  return `Each member’s best ${nights}.`;
}

/**
 * @param {SeasonStanding} standing
 * @param {Ranking} ranking
 */
export function achievement({ total, average }, { by }) {
  return by === "average" ? `${figure(average)} points a night` : counted(total, "point");
}

/** @param {SeasonSummary} season */
export function championNames({ champions }) {
  return listed(champions.map(({ name }) => isolated(name)));
}

/** @param {number} place */
export function ordinal(place) {
  /** @type {Record<string, string>} */
  const endings = { one: "st", two: "nd", few: "rd" };
  return place + (endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th");
}

/** @param {SeasonNight} night */
export function outcomeOf({ state, players, winners, playoff_champions }) {
  if (state === "unfinished") return "Not finished, so it does not count yet";
  const names =
    winners.length > 4 ? counted(winners.length, "member") : listed(winners.map(isolated));
  const pair = playoff_champions?.map((name) => (name === null ? "a guest" : isolated(name)));
  const top = names || "A guest";
  const won = pair ? `${top} scored most · Playoffs: ${listed(pair)}` : `${top} won`;
  return players ? `${won} · ${players}\u00a0played` : "Nobody scored";
}

/** @param {number} average always with two decimals, so that a column of them lines up */
export function averageFigure(average) {
  return average.toFixed(2).replace("-", "−");
}
