// Words for a club's dates. A day and an hour are the club's own, wherever the reader is.

import { counted, unbroken } from "../../ui/words.js";

/** @import { NextDate, Series } from "../../protocol/clubs.js" */

const WEEKS = ["first", "second", "third", "fourth"];
const SEATS = 4;

/**
 * A day and an hour as if the club were on UTC, so that no zone can shift them.
 * @param {string} day such as "2027-01-05"
 * @param {string} [hour] such as "19:30"
 */
function asUtc(day, hour = "00:00") {
  return new Date(`${day}T${hour}Z`);
}

/** @param {string} day */
export function dayWords(day) {
  const isFar = Math.abs(asUtc(day).getTime() - Date.now()) > 300 * 24 * 3600 * 1000;
  const words = asUtc(day).toLocaleDateString(undefined, {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: isFar ? "numeric" : undefined,
    timeZone: "UTC",
  });
  return words.replace(/ (?=\d\d?$)/, "\u00a0");
}

/** @param {string} hour */
export function hourWords(hour) {
  const time = asUtc("2000-01-01", hour);
  return unbroken(time.toLocaleTimeString(undefined, { timeStyle: "short", timeZone: "UTC" }));
}

/** @param {string} zone such as "America/New_York", which is "New York" */
export function zoneWords(zone) {
  return (zone.split("/").at(-1) ?? zone).replaceAll("_", " ");
}

/**
 * The hour and the place. The zone is named only to a reader whose own clock says otherwise.
 * @param {NextDate} date
 * @param {string} zone
 */
export function whenAndWhere({ day, hour, start, place }, zone) {
  const offset = (1000 * start - asUtc(day, hour).getTime()) / 60_000;
  const isElsewhere = offset !== new Date(1000 * start).getTimezoneOffset();
  const when = isElsewhere ? `${hourWords(hour)}, ${zoneWords(zone)} time` : hourWords(hour);
  return place ? `${when}\u00a0· \u2068${place}\u2069` : when;
}

/** @param {NextDate} date */
export function changeWords({ id, day, moved, cancelled }) {
  if (cancelled) return "Cancelled";
  if (!moved) return "";
  return id.day === day ? "Not the usual hour or place" : `Moved from ${dayWords(id.day)}`;
}

/** @param {NextDate} date */
export function turnout({ yes: { length } }) {
  if (length === 0) return "Nobody has said yes yet";
  const [tables, over] = [Math.floor(length / SEATS), length % SEATS];
  if (tables === 0) return `${length} coming. A table needs ${SEATS - over} more`;
  const made = unbroken(counted(tables, "table"));
  return `${length} coming: ${made}${over ? ` and ${unbroken(`${over} over`)}` : ""}`;
}

/**
 * The ways in which this day can repeat, each with its words.
 * @param {string} day
 * @returns {[Series["repeat"], string][]}
 */
export function repeatsOf(day) {
  const date = asUtc(day);
  const weekday = date.toLocaleDateString("en", { weekday: "long", timeZone: "UTC" });
  const week = WEEKS[Math.floor((date.getUTCDate() - 1) / 7)];
  const weekLater = new Date(date.getTime() + 7 * 24 * 3600 * 1000);
  /** @type {[Series["repeat"], string][]} */
  const repeats = [
    ["weekly", `Every ${weekday}`],
    ["fortnightly", `Every other ${weekday}`],
  ];
  if (week) repeats.push(["monthly", `The ${week} ${weekday} of the month`]);
  if (weekLater.getUTCMonth() !== date.getUTCMonth()) {
    repeats.push(["last", `The last ${weekday} of the month`]);
  }
  return [...repeats, ["once", "Just that day"]];
}

/** @param {Series} series */
export function seriesWords({ first, repeat }) {
  const words = repeat !== "once" && new Map(repeatsOf(first.day)).get(repeat);
  return words || dayWords(first.day);
}
