// How a round's clock stands at this moment.

import { serverTime } from "./server-time.js";

/** @import { RoundClock } from "../protocol/nights.js" */

const NEARLY_UP_SECONDS = 60;

/**
 * @param {RoundClock} [clock]
 * @returns {{state: "none" | "running" | "nearly" | "paused" | "up", words: string}}
 */
export function timeLeft(clock) {
  if (!clock) return { state: "none", words: "" };
  if (clock.left) return { state: "paused", words: `Paused at ${minutesAndSeconds(clock.left)}` };
  const now = clock.ends === null ? 0 : serverTime();
  if (now === undefined) return { state: "running", words: "–:–– left" };
  const left = (clock.ends ?? 0) - now;
  if (left <= 0) return { state: "up", words: "Time is up" };
  const state = left <= NEARLY_UP_SECONDS ? "nearly" : "running";
  return { state, words: `${minutesAndSeconds(left)} left` };
}

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
