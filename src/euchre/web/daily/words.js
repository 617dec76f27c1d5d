// What the pages say about a daily deal's date, its result and a streak.

import { formatDate } from "./dates.js";

/** @import { DailyResult } from "../protocol/table.js" */

export const INVITATION = "One hand, with the same cards for everyone. Can you match Master?";

/** From best to worst. A mark stands for each in the calendar, so that colour need not. */
export const OUTCOMES = [
  { mark: "★", name: "Beat Master", told: "I beat Master" },
  { mark: "✓", name: "Matched Master", told: "I matched Master" },
  { mark: "○", name: "Behind Master", told: "Master did better" },
];

/** @param {DailyResult} result */
export function outcomeOf({ you, master }) {
  return OUTCOMES[1 - Math.sign(you - master)];
}

/** @param {number} days */
export function streakInWords(days) {
  return `${days}-day streak`;
}

/** @param {string} date such as "Wednesday, March 10" */
export function dayInFull(date) {
  return formatDate(date, { weekday: "long", day: "numeric", month: "long" });
}
