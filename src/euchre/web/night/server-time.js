// The server's time. A hall's phones and its old laptop each have their own idea of it.

import { request } from "../ui/api.js";

const RETRY_MS = 5000;
/** The device's two clocks part by more than this if it has slept, or its time has been set. */
const MOST_DRIFT_MS = 1500;

/** @type {{server: number, steady: number, wall: number} | undefined} */
let reading;
let nextTry = 0;

/** @returns {number | undefined} in seconds since 1970, or nothing until the server has told it */
export function serverTime() {
  if (!reading) return void ask();
  const steady = performance.now() - reading.steady;
  if (Math.abs(Date.now() - reading.wall - steady) > MOST_DRIFT_MS) ask();
  return reading.server + steady / 1000;
}

async function ask() {
  const asked = performance.now();
  if (asked < nextTry) return;
  nextTry = Infinity;
  const reply = await request("GET", "api/nights/time").catch(() => null);
  const steady = performance.now();
  nextTry = reply ? 0 : steady + RETRY_MS;
  // A request that was sent again after an outage says nothing of how long a reply takes.
  const onTheWay = Math.min((steady - asked) / 2, MOST_DRIFT_MS);
  if (reply) reading = { server: reply.now + onTheWay / 1000, steady, wall: Date.now() };
}
