// The daily deal's requests. Each says what day it is here at the moment that it is sent.

import { request } from "../ui/api.js";
import { openPage } from "../ui/navigation.js";
import { deviceDate } from "./dates.js";

/** @param {typeof request} [via] a table asks through its own transport */
export function fetchToday(via = request) {
  return via("GET", `api/daily?${query()}`);
}

export function fetchCalendar() {
  return request("GET", `api/daily/calendar?${query()}`);
}

/** @param {string} [day] by default, today */
export async function goToDeal(day) {
  const { table } = await request("POST", "api/practice", { daily: true, day, ...deviceDate() });
  openPage(`practice/${table}`);
}

function query() {
  const { today, utc_offset } = deviceDate();
  return `today=${today}&utc_offset=${utc_offset}`;
}
