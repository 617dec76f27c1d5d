// The daily deal's dialog: one day's deal or its result, the streak, and the calendar.

import { messageOf, staticSite } from "../ui/api.js";
import { showDialog } from "../ui/dialog.js";
import {
  all,
  aside,
  button,
  buttonGroup,
  element,
  fill,
  keepingFocus,
  loadStyles,
  paragraph,
  termList,
} from "../ui/dom.js";
import { attempt, disclosure, errorLine } from "../ui/forms.js";
import { counted, signed } from "../ui/words.js";
import { calendarGrid } from "./calendar.js";
import { fetchCalendar, goToDeal } from "./client.js";
import { deviceDate, watchTheDay } from "./dates.js";
import { showShare } from "./share.js";
import { dayInFull, INVITATION, streakInWords } from "./words.js";

/** @import { Calendar, Daily } from "../protocol/daily.js" */

const RULES = [
  [
    "One try",
    "There are no hints and no undo. Replaying the hand from its review changes nothing.",
  ],
  [
    "Master",
    "It played your seat with the same three others, who are Sharp players. It used its trained " +
      "judgement alone, without looking ahead, so that everyone gets the same " +
      "result to match. Points are your side's less the other side's.",
  ],
  [
    "Your streak",
    "Each deal that you begin on its day, and finish, adds to it, win or lose. A day begins at " +
      "your own midnight.",
  ],
  [
    "A missed day",
    "It ends the streak. You can still play that deal for a year, and it is marked as played late.",
  ],
];
const WRONG_DATE = "This device's date seems to be wrong, so the server's is used.";
const OFFLINE =
  "Only deals that you played offline show here. They join your own calendar when the server is back.";

export const stylesLoaded = loadStyles("daily/daily.css");

/** @param {string} [date] the day to open at, if not today */
export async function showDailyDeal(date) {
  await stylesLoaded;
  const waiting = paragraph(staticSite ? "Opening your calendar…" : "");
  const contents = element("div", { class: "daily" }, waiting);
  const error = errorLine();
  const rules = disclosure("How it works", termList({ class: "daily-rules" }, RULES));
  const body = [error, contents];
  const { signal } = showDialog({ name: "daily", title: "Daily deal", body });
  /** Until the player chooses another day, the dialog follows today past midnight. */
  let chosen = date;

  /** @param {Calendar} calendar */
  function parts(calendar) {
    const { today } = calendar;
    const panel = element("div", { class: "note stack daily-day" });
    panel.append(...dayParts(calendar, chosen ?? today.date));
    const grid = calendarGrid(calendar, chosen ?? today.date, (day) => {
      chosen = day === today.date ? undefined : day;
      panel.replaceChildren(...dayParts(calendar, day));
      all("button", panel)[0].focus({ preventScroll: true });
      panel.scrollIntoView({ block: "nearest" });
    });
    const notes = [
      today.date !== deviceDate().today && paragraph(aside(WRONG_DATE)),
      staticSite?.isOfflineGame && paragraph(aside(OFFLINE)),
    ];
    return [element("div", { class: "stack" }, panel, streakLine(today), ...notes), grid, rules];
  }

  async function refresh() {
    try {
      const calendar = await fetchCalendar();
      error.textContent = "";
      if (signal.aborted) return;
      keepingFocus(
        () => all("button", contents)[0],
        () => fill(contents, calendar, () => parts(calendar)),
      );
    } catch (failure) {
      waiting.remove();
      error.textContent = messageOf(failure);
    }
  }

  watchTheDay(refresh, signal);
  await refresh();
}

/**
 * @param {Calendar} calendar
 * @param {string} date
 */
function dayParts(calendar, date) {
  const day = calendar.days.find((each) => each.date === date);
  const isToday = date === calendar.today.date;
  const which = isToday ? "today's deal" : "this deal";
  const error = errorLine();
  const described = { "aria-describedby": "daily-date daily-account" };
  const primary = { ...described, class: "button primary" };
  // If midnight has just passed, "today's deal" is the new one.
  const open = () => attempt(error, () => goToDeal(isToday && !day ? undefined : date));
  const heading = element("h3", { id: "daily-date" }, dayInFull(date));
  const account = element("div", { id: "daily-account", class: "stack" });
  if (!day?.result) {
    const isLate = day ? day.late : !isToday;
    const words = isLate
      ? "Played late, it goes on your calendar but does not count for your streak."
      : day && "You have begun this hand. Finish it, and it counts for your streak.";
    account.append(paragraph(words ?? INVITATION));
    return [heading, account, error, button(primary, open, `${day ? "Finish" : "Play"} ${which}`)];
  }
  const { you, master, say } = day.result;
  const scores = element(
    "p",
    { class: "daily-scores" },
    score("You", you),
    score("Master", master),
  );
  account.append(scores, paragraph(say, day.late && " Played late."));
  const share = button(primary, () => showShare(calendar, date), "Share");
  return [heading, account, error, buttonGroup(share, button({}, open, "See the hand"))];
}

/**
 * @param {string} who
 * @param {number} points
 */
function score(who, points) {
  return element("span", {}, `${who} `, element("b", {}, signed(points)), " ");
}

/** @param {Daily} today */
function streakLine({ streak, best_streak: best }) {
  if (!best) return false;
  const current = streak > 0 && element("b", {}, streakInWords(streak));
  const record = best > streak && aside(`Best streak: ${counted(best, "day")}`);
  return element("p", { class: "daily-streak" }, current, " ", record);
}
