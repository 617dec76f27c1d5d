// The form that says when the club meets.

import { showConfirmation, showDialog } from "../../ui/dialog.js";
import { button, element } from "../../ui/dom.js";
import { actionForm, disclosure, dropdown, field } from "../../ui/forms.js";
import { repeatsOf, seriesWords, zoneWords } from "../between/words.js";
import { latestView, send } from "../client.js";

/** @import { ClubSeries, Meeting, Series } from "../../protocol/clubs.js" */

/**
 * @param {Meeting} meeting what the fields hold at first
 * @param {string} dayLabel
 */
export function meetingFields(meeting, dayLabel) {
  const day = element("input", { type: "date", required: "", value: meeting.day });
  const hour = element("input", { type: "time", required: "", value: meeting.hour });
  const place = element("input", { type: "text", dir: "auto", value: meeting.place });
  const when = element("div", { class: "pairs" }, field(dayLabel, day), field("Hour", hour));
  const read = () => ({ day: day.value, hour: hour.value, place: place.value });
  return { day, fields: [when, field("Place", place)], read };
}

/** @param {ClubSeries | null} existing */
export function showSeries(existing) {
  const view = latestView();
  const series = existing?.series ?? suggestion(view.series[0]?.series);
  const { day, fields, read } = meetingFields(series.first, "Starting on");
  const repeat = dropdown({}, repeatsOf(series.first.day), series.repeat);
  const until = element("input", { type: "date", value: series.until ?? "" });
  const untilField = field("Last date", until, "Leave it empty to go on.");
  const ownZone = view.zone || Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zone = dropdown({}, zoneChoices(ownZone), ownZone);
  const more = disclosure("", field("Time zone", zone, "For all of the club’s dates."), untilField);

  function follow() {
    untilField.hidden = repeat.value === "once";
    more.children[0].textContent = `${zoneWords(zone.value)} time, and more`;
  }
  day.addEventListener("change", () => {
    if (day.valueAsDate) offerRepeats(repeat, day.value);
  });
  for (const control of [repeat, zone]) control.addEventListener("change", follow);
  follow();

  async function save() {
    const chosen = /** @type {Series["repeat"]} */ (repeat.value);
    const changed = { first: read(), repeat: chosen, until: until.value || null };
    await send({ type: "set dates", id: existing?.id, series: changed, zone: zone.value });
    dialog.close();
  }
  const [when, place] = fields;
  const body = [
    actionForm("Save", save, { fields: [when, field("How often", repeat), place, more] }),
    existing && button({}, () => showRemove(existing), "Remove these dates"),
  ];
  const dialog = showDialog({ title: existing ? "Change these dates" : "Add dates", body });
}

/**
 * A club's first dates are most often weekly, and any more are single ones at the usual hall.
 * @param {Series} [usual]
 * @returns {Series}
 */
function suggestion(usual) {
  const now = new Date();
  const day = new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
  return {
    first: { hour: "19:00", place: "", ...usual?.first, day },
    repeat: usual ? "once" : "weekly",
    until: null,
  };
}

/**
 * A monthly choice that the new day lacks becomes the one that it has.
 * @param {HTMLSelectElement} select
 * @param {string} day
 */
function offerRepeats(select, day) {
  const [before, repeats] = [select.value, repeatsOf(day)];
  select.replaceChildren(...repeats.map(([key, words]) => new Option(words, key)));
  const offered = (/** @type {string} */ wanted) => repeats.some(([key]) => key === wanted);
  select.value = [before, "monthly", "last"].find(offered) ?? "once";
}

/** @param {string} chosen */
function zoneChoices(chosen) {
  const zones = new Set([chosen, ...Intl.supportedValuesOf("timeZone")]);
  return [...zones].sort().map((zone) => [zone, zone.replaceAll("_", " ")]);
}

/** @param {ClubSeries} each */
function showRemove({ id, series }) {
  const consequences = [
    `${seriesWords(series)} goes from the club’s page and from calendars, with the members’ answers.`,
    "To miss only one night, cancel that date instead.",
  ];
  showConfirmation(
    { title: "Remove these dates?", consequences, confirm: "Remove them", look: "danger" },
    () => send({ type: "remove dates", id }),
  );
}
