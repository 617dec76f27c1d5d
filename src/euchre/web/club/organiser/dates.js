// The club's next dates, and what can be done with one: answering for members, moving, cancelling.

import { byName } from "../../night/words.js";
import { showConfirmation, showDialog } from "../../ui/dialog.js";
import {
  aside,
  button,
  buttonGroup,
  byId,
  element,
  fill,
  lines,
  nameTag,
  paragraph,
  setText,
} from "../../ui/dom.js";
import { actionForm, disclosure } from "../../ui/forms.js";
import { answerOf, answerRow } from "../between/answers.js";
import { showCalendar } from "../between/calendar.js";
import {
  changeWords,
  dayWords,
  hourWords,
  seriesWords,
  turnout,
  whenAndWhere,
} from "../between/words.js";
import { latestView, send } from "../client.js";
import { meetingFields, showSeries } from "./series.js";

/** @import { ClubSeries, ClubView, NextDate } from "../../protocol/clubs.js" */

const DATES_IN_SIGHT = 4;

/** @type {((view: ClubView) => void) | null} keeps the dialog of a date up to date */
let drawDialog = null;

/** @param {ClubView} view */
export function drawDates(view) {
  const { series, dates, zone } = view;
  const rows = (/** @type {NextDate[]} */ some) => some.map((date) => dateRow(date, zone));
  const columns = (/** @type {HTMLElement[]} */ made) =>
    element("div", { class: "columns" }, ...made);
  fill(byId("dates"), [series, dates, zone], () => {
    const later = disclosure("Later dates", columns(rows(dates.slice(DATES_IN_SIGHT))));
    later.open = byId("dates").querySelector("details")?.open ?? false;
    return [
      series.length === 0 &&
        paragraph("Say when the club meets, and members can say if they are coming."),
      dates.length > 0 && columns(rows(dates.slice(0, DATES_IN_SIGHT))),
      dates.length > DATES_IN_SIGHT && later,
      series.length > 0 && element("h3", {}, "When the club meets"),
      series.length > 0 && columns(series.map(seriesRow)),
      buttonGroup(
        button({}, () => showSeries(null), "Add dates"),
        series.length > 0 && button({}, showCalendar, "Add to your calendar"),
      ),
    ];
  });
  drawDialog?.(view);
}

/**
 * @param {NextDate} date
 * @param {string} zone
 */
export function dateRow(date, zone) {
  const words = lines(
    element(date.cancelled ? "s" : "b", {}, dayWords(date.day)),
    " ",
    !date.cancelled && aside(whenAndWhere(date, zone)),
    " ",
    changeWords(date) && element("span", { class: "changed" }, changeWords(date)),
    " ",
    !date.cancelled && date.yes.length > 0 && element("span", {}, turnout(date)),
  );
  const open = () => (date.cancelled ? showRestore(date) : showDate(date));
  return button({ class: "panel spread leads-on" }, open, words);
}

/** @param {ClubSeries} each */
function seriesRow(each) {
  const { first, until } = each.series;
  const facts = [hourWords(first.hour), first.place, until && `until ${dayWords(until)}`];
  const note = aside(facts.filter(Boolean).join("\u00a0· "));
  const words = lines(element("b", {}, seriesWords(each.series)), " ", note);
  return button({ class: "panel spread leads-on" }, () => showSeries(each), words);
}

/** @param {NextDate} opened */
function showDate(opened) {
  const count = element("b", { "aria-live": "polite" });
  const list = element("div", {});
  const body = [
    paragraph(whenAndWhere(opened, latestView().zone)),
    buttonGroup(
      button({}, () => showMove(opened), "Move it"),
      button({}, () => showCancel(opened), "Cancel it"),
    ),
    count,
    list,
  ];
  const dialog = showDialog({ title: dayWords(opened.day), body });

  /** @param {ClubView} view */
  function draw({ dates, members }) {
    const date = dates.find(({ id }) => JSON.stringify(id) === JSON.stringify(opened.id));
    if (!date || date.cancelled || date.day !== opened.day) return dialog.close();
    const active = byName(members.filter(({ retired }) => !retired));
    setText(count, turnout(date));
    fill(list, active, () => active.map(() => element("div", {})));
    for (const [index, { id, name }] of active.entries()) {
      fill(list.children[index], answerOf(date, id), () => [
        answerRow(date, id, nameTag(name), `Is ${name} coming?`),
      ]);
    }
  }
  drawDialog = draw;
  dialog.signal.addEventListener("abort", () => {
    if (drawDialog === draw) drawDialog = null;
  });
  draw(latestView());
}

/** @param {NextDate} date */
function showMove(date) {
  const { fields, read } = meetingFields(date, "Day");
  const move = () => send({ type: "move date", date: date.id, to: read() }).then(dialog.close);
  const body = [
    actionForm("Move it", move, { fields }),
    aside("Only this date changes. For another day, members say again whether they are coming."),
  ];
  const dialog = showDialog({ title: `Move ${dayWords(date.day)}`, body });
}

/** @param {NextDate} date */
function showCancel({ id, day }) {
  const consequences = [
    "The club’s page shows it as cancelled at once. A calendar can take a day to catch up, " +
      "so tell anybody who is coming soon.",
  ];
  const title = `Cancel ${dayWords(day)}?`;
  showConfirmation(
    { title, consequences, confirm: "Cancel it", cancel: "Keep it", look: "danger" },
    () => send({ type: "cancel date", date: id }),
  );
}

/** @param {NextDate} date */
function showRestore({ id, day }) {
  const consequences = ["It is cancelled. The members’ answers have been kept."];
  showConfirmation({ title: dayWords(day), consequences, confirm: "Hold it after all" }, () =>
    send({ type: "cancel date", date: id, cancelled: false }),
  );
}
