// A night's options in words, for its organiser and its printed pages.

import { counted } from "./words.js";

/** @import { NightView, Options, TieBreak } from "./protocol.js" */

/** @type {Record<TieBreak, string>} */
export const TIE_BREAKS = {
  wins: "Most rounds won",
  loners: "Most loners",
  difference: "Points for, less points against",
  "best round": "Best single round",
};

/** @param {Options} options */
export function lengthOfNight({ rounds, length: { unit, count } }) {
  const each = unit === "hands" ? `of ${counted(count, "hand")}` : `to ${counted(count, "point")}`;
  return `${counted(rounds, "round")} ${each}`;
}

/**
 * @param {NightView} view
 * @returns {[string, string][]} a heading and a sentence for each thing that was chosen
 */
export function terms({ options, rule_names }) {
  const { partners, bye, tie_breaks } = options;
  const average = "your average over the rounds that you play";
  const ties = tie_breaks.map((key) => TIE_BREAKS[key].toLowerCase()).join("; then ");
  return [
    ["Length", lengthOfNight(options)],
    ["Partners", partners === "fixed" ? "The same all night" : "A new one each round"],
    // The first name is the length of a round.
    ["House rules", rule_names.slice(1).join(" · ") || "None"],
    ["Sitting out", `Scores ${bye === "average" ? average : counted(bye, "point")}`],
    ["Ties", ties ? `Go to ${ties}` : "Share the place"],
  ];
}
