// The club's next date, who is coming to it, and the dates after that.

import { aside, button, byId, element, fill, lines, paragraph, setText } from "../../ui/dom.js";
import { answerRow, whoHasAnswered } from "../between/answers.js";
import { showCalendar } from "../between/calendar.js";
import { changeWords, dayWords, turnout, whenAndWhere } from "../between/words.js";
import { showWho } from "./you.js";

/** @import { ClubView, NextDate } from "../../protocol/clubs.js" */

byId("calendar").addEventListener("click", showCalendar);

/** @param {ClubView} view */
export function drawDates(view) {
  const { zone, you, members, tonight, asks } = view;
  // Once tonight's night is under way, the next date is the one after it.
  const now = Date.now() / 1000;
  const dates = view.dates.filter(({ today, start }) => !(today && tonight && start < now));
  const index = dates.findIndex(({ cancelled }) => !cancelled);
  const next = index < 0 ? undefined : dates[index];
  const [calledOff, later] = next ? [dates.slice(0, index), dates.slice(index + 1)] : [dates, []];
  const member = members.find(({ id, retired }) => id === you.member && !retired)?.id;
  byId("dates-part").hidden = dates.length === 0;
  byId("answers-part").hidden = !next || next.yes.length + next.no.length === 0;
  byId("later-part").hidden = later.length === 0;
  fill(byId("next-date"), [next, calledOff, zone, member, you, asks.length], () => [
    ...calledOff.map(({ day }) =>
      element("p", { class: "notice" }, `${dayWords(day)} is cancelled.`),
    ),
    ...(next ? headline(view, next) : []),
    next && question(view, next, member),
  ]);
  setText(byId("turnout"), next ? turnout(next) : "");
  fill(byId("answers"), [next, members], () => (next ? whoHasAnswered(view, next) : []));
  // The usual place is not said thirty times.
  const brief = later.map((each) => (each.place === next?.place ? { ...each, place: "" } : each));
  fill(byId("later"), [brief, zone, member], () => brief.map((each) => row(each, zone, member)));
}

/**
 * @param {ClubView} view
 * @param {NextDate} date
 */
function headline({ zone }, date) {
  return [
    element("h2", {}, date.today ? "Today" : "Next night"),
    paragraph(lines(element("b", {}, dayWords(date.day)), " ", whenAndWhere(date, zone))),
    date.moved && element("p", { class: "notice" }, changeWords(date)),
  ];
}

/**
 * @param {ClubView} view
 * @param {NextDate} date
 * @param {number | undefined} member
 */
function question({ you, asks }, date, member) {
  const words = "Are you coming?";
  if (member !== undefined) return answerRow(date, member, element("b", {}, words), words);
  const isWaiting = you.organiser === null && asks.length > 0;
  return you.member === null && !isWaiting && button({}, showWho, "Coming? Say who you are");
}

/**
 * @param {NextDate} date
 * @param {string} zone
 * @param {number | undefined} member
 */
function row(date, zone, member) {
  const day = dayWords(date.day);
  const words = lines(
    element(date.cancelled ? "s" : "b", {}, day),
    !date.cancelled && aside(whenAndWhere(date, zone)),
    changeWords(date) && element("span", { class: "changed" }, changeWords(date)),
    !date.cancelled && date.yes.length > 0 && aside(`${date.yes.length} coming`),
  );
  if (member === undefined || date.cancelled) return element("div", { class: "answer" }, words);
  return answerRow(date, member, words, `Are you coming on ${day}?`);
}
