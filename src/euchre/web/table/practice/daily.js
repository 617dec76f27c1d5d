// What a practice table adds when its hand is a daily deal.

import { fetchCalendar } from "../../daily/client.js";
import { deviceDate, formatDate } from "../../daily/dates.js";
import { showDailyDeal } from "../../daily/dialog.js";
import { showShare } from "../../daily/share.js";
import { streakInWords } from "../../daily/words.js";
import { messageOf } from "../../ui/api.js";
import { button } from "../../ui/dom.js";
import { refuse } from "../moves.js";
import { update } from "../state.js";

/** @param {string} day its date, unless it is today */
export function otherDay(day) {
  return day !== deviceDate().today && formatDate(day, { day: "numeric", month: "short" });
}

/** @param {string} day */
export function shareButton(day) {
  const share = () =>
    fetchCalendar()
      .then((calendar) => showShare(calendar, day))
      .catch((error) => refuse(messageOf(error)));
  return button({ "aria-haspopup": "dialog" }, share, "Share");
}

/** @param {string} day */
export function calendarButton(day) {
  return button({ "aria-haspopup": "dialog" }, () => showDailyDeal(day), "Calendar");
}

/**
 * Once the hand is over, says what it has done for the streak.
 * @param {string} day
 */
export async function tellStreak(day) {
  const calendar = await fetchCalendar().catch(() => null);
  if (!calendar) return;
  const { streak } = calendar.today;
  const isLate = calendar.days.some(({ date, late }) => date === day && late);
  const words = isLate
    ? "Played late, so it does not count for your streak."
    : streak > 0 && `${streakInWords(streak)}.`;
  if (words) update({ status: { words, tone: "news" } });
}
