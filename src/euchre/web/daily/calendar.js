// A month of daily deals, as a grid with one tab stop through which the arrow keys move.

import { all, button, element, setAvailable, setText, srOnly } from "../ui/dom.js";
import { addDays, addMonths, dayOfMonth, dayOfWeek, formatDate, monthOf } from "./dates.js";
import { dayInFull, OUTCOMES, outcomeOf } from "./words.js";

/** @import { Calendar, Day } from "../protocol/daily.js" */

const WEEK = [0, 1, 2, 3, 4, 5, 6];
const UNFINISHED = { mark: "…", name: "Not finished" };

/** @type {Record<string, ((date: string) => string) | undefined>} where each key leads */
const KEYS = {
  ArrowLeft: (date) => addDays(date, -1),
  ArrowRight: (date) => addDays(date, 1),
  ArrowUp: (date) => addDays(date, -7),
  ArrowDown: (date) => addDays(date, 7),
  Home: (date) => addDays(date, -dayOfWeek(date)),
  End: (date) => addDays(date, 6 - dayOfWeek(date)),
  PageUp: (date) => addMonths(date, -1),
  PageDown: (date) => addMonths(date, 1),
};

/**
 * @param {Calendar} calendar
 * @param {string} chosen the day that is chosen at first
 * @param {(date: string) => void} onChoose
 */
export function calendarGrid({ today, first, days }, chosen, onChoose) {
  const played = new Map(days.map((day) => [day.date, day]));
  const ends = [first, today.date, ...played.keys()].sort();
  const [earliest, latest] = [ends[0], ends[ends.length - 1]];
  /** The day that has the grid's tab stop, and whose month is shown. */
  let cursor = chosen;

  const heading = element("h3", { id: "daily-month", "aria-live": "polite" });
  const back = monthButton("Previous month", "‹", -1);
  const forward = monthButton("Next month", "›", 1);
  const weeks = element("tbody", {});
  const grid = element("table", { role: "grid", "aria-labelledby": heading.id }, weekdays(), weeks);
  grid.addEventListener("keydown", (event) => {
    const step = KEYS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    moveTo(step(cursor));
    all('[tabindex="0"]', weeks)[0].focus();
  });

  /** @param {string} date */
  function moveTo(date) {
    const month = monthOf(cursor);
    cursor = [earliest, date, latest].sort()[1];
    if (monthOf(cursor) !== month || !weeks.firstChild) drawMonth();
    for (const day of all("button", weeks)) {
      day.tabIndex = day.dataset.date === cursor ? 0 : -1;
      day.parentElement?.setAttribute("aria-selected", String(day.dataset.date === chosen));
    }
  }

  function drawMonth() {
    setText(heading, formatDate(cursor, { month: "long", year: "numeric" }));
    setAvailable(back, monthOf(cursor) > monthOf(earliest));
    setAvailable(forward, monthOf(cursor) < monthOf(latest));
    const rows = weeksOf(monthOf(cursor)).map((week) => element("tr", {}, ...week.map(dayCell)));
    weeks.replaceChildren(...rows);
  }

  /** @param {string | null} date */
  function dayCell(date) {
    if (!date) return element("td", {});
    const day = played.get(date);
    const isOpen = Boolean(day) || (first <= date && date <= today.date);
    const { mark, name } = standingOf(day, isOpen);
    const label = [dayInFull(date), date === today.date && "Today", name, day?.late && "Late"];
    const choose = () => {
      if (!isOpen) return;
      chosen = date;
      moveTo(date);
      onChoose(date);
    };
    const control = button(
      { class: "day", "data-date": date, "aria-label": label.filter(Boolean).join(". ") },
      choose,
      String(dayOfMonth(date)),
      mark && element("span", {}, mark),
    );
    setAvailable(control, isOpen);
    if (day?.result) control.classList.add(day.late ? "late" : "counted");
    if (date === today.date) control.setAttribute("aria-current", "date");
    return element("td", {}, control);
  }

  /**
   * @param {string} name
   * @param {string} arrow
   * @param {number} months
   */
  function monthButton(name, arrow, months) {
    const turn = () => {
      const date = addMonths(cursor, months);
      if (monthOf(earliest) <= monthOf(date) && monthOf(date) <= monthOf(latest)) moveTo(date);
    };
    return button({ "aria-label": name }, turn, arrow);
  }

  moveTo(chosen);
  const bar = element("div", { class: "spread" }, back, heading, forward);
  return element("div", { class: "daily-calendar" }, bar, grid, legend());
}

/**
 * @param {Day | undefined} day
 * @param {boolean} isOpen
 */
function standingOf(day, isOpen) {
  if (day) return day.result ? outcomeOf(day.result) : UNFINISHED;
  return { mark: "", name: isOpen ? "Not played" : "Not open" };
}

/** @param {string} month its dates in rows of seven, with null for a day of another month */
function weeksOf(month) {
  const weeks = [];
  let sunday = addDays(`${month}-01`, -dayOfWeek(`${month}-01`));
  for (; monthOf(sunday) <= month; sunday = addDays(sunday, 7)) {
    const dates = WEEK.map((days) => addDays(sunday, days));
    weeks.push(dates.map((date) => (monthOf(date) === month ? date : null)));
  }
  return weeks;
}

function weekdays() {
  const cells = WEEK.map((days) => {
    const date = addDays("2023-01-01", days);
    const initial = formatDate(date, { weekday: "narrow" });
    const shown = element("span", { "aria-hidden": "true" }, initial);
    return element("th", { scope: "col" }, shown, srOnly(formatDate(date, { weekday: "long" })));
  });
  return element("thead", {}, element("tr", {}, ...cells));
}

/** A screen reader hears each day's standing in words, and has no need of this. */
function legend() {
  const marks = OUTCOMES.map(({ mark, name }) => element("span", {}, `${mark} ${name}`));
  const late = element("span", {}, element("i", { class: "late" }), "Played late");
  return element("p", { class: "aside legend", "aria-hidden": "true" }, ...marks, late);
}
