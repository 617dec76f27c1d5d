// Dates such as "2027-03-10", and which of them it is on this device.
//
// A date is reckoned as its midnight in UTC, where no change of the clocks makes a day shorter.

const DAY_MS = 86_400_000;
const WATCH_EVERY_MS = 15_000;

/** What the server needs to know this player's day. */
export function deviceDate() {
  const now = new Date();
  const today = written(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return { today, utc_offset: -now.getTimezoneOffset() };
}

/**
 * Calls when the date changes, and when the player comes back from another page or tab, where they
 * may have played. It looks at the clock, since a timer set for midnight would miss a sleep or a
 * journey.
 * @param {() => void} listener
 * @param {AbortSignal} [signal] stops the calls
 */
export function watchTheDay(listener, signal) {
  let { today } = deviceDate();
  const tell = () => {
    today = deviceDate().today;
    if (!document.hidden) listener();
  };
  const timer = setInterval(() => today !== deviceDate().today && tell(), WATCH_EVERY_MS);
  signal?.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", tell, { signal });
}

/**
 * @param {string} date
 * @param {number} days
 */
export function addDays(date, days) {
  return written(Date.parse(date) + days * DAY_MS);
}

/**
 * The same day of another month, or its last day if it is too short.
 * @param {string} date
 * @param {number} months
 */
export function addMonths(date, months) {
  const [year, month, day] = date.split("-").map(Number);
  const lastDay = Date.UTC(year, month + months, 0);
  return written(Math.min(Date.UTC(year, month - 1 + months, day), lastDay));
}

/** @param {string} date its month, such as "2027-03" */
export function monthOf(date) {
  return date.slice(0, 7);
}

/** @param {string} date */
export function dayOfMonth(date) {
  return new Date(date).getUTCDate();
}

/** @param {string} date its place in the week, from 0 for Sunday */
export function dayOfWeek(date) {
  return new Date(date).getUTCDay();
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function formatDate(date, parts) {
  const fixed = { timeZone: "UTC", calendar: "gregory" };
  return new Date(date).toLocaleDateString(undefined, { ...parts, ...fixed });
}

/** @param {number} time in milliseconds since 1970 */
function written(time) {
  return new Date(time).toISOString().slice(0, 10);
}
