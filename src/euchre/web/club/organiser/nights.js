// The season's nights, what can be done with one, and bringing in a night that was run before.

import { request } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import {
  aside,
  button,
  buttonGroup,
  buttonLink,
  byId,
  element,
  fill,
  lines,
  paragraph,
} from "../../ui/dom.js";
import { actionForm, dropdown, field, whenLoaded } from "../../ui/forms.js";
import { counted, formatDay } from "../../ui/words.js";
import { clubCode, latestView, send } from "../client.js";
import { nightButton } from "../seasons.js";
import { outcomeOf, presentSeason } from "../words.js";
import { showMatching } from "./matching.js";

/** @import { ClubView, SeasonNight } from "../../protocol/clubs.js" */

const ONLY_OWN =
  "These are the finished nights that this browser runs. " +
  "For any other, first open that night’s private link here.";

/** @param {ClubView} view */
export function drawNights(view) {
  const { nights, uncounted } = view;
  const { number } = presentSeason(view);
  fill(byId("nights"), [nights, uncounted, number], () => [
    buttonGroup(button({}, showNightsToBringIn, "Bring in a past night")),
    element("div", { class: "columns" }, ...nights.map((night) => nightRow(night, number))),
    uncounted.length > 0 && element("h3", {}, "In no season"),
    element("div", { class: "columns" }, ...uncounted.map((night) => nightRow(night, null))),
  ]);
}

/**
 * @param {SeasonNight} night
 * @param {number | null} season
 */
export function nightRow(night, season) {
  return nightButton(night, () => showNight(night, season));
}

/**
 * @param {SeasonNight} night
 * @param {number | null} season
 */
function showNight(night, season) {
  const { code, time, expired } = night;
  const seasons = latestView().seasons.map(({ number, name }) => [String(number), name]);
  const select = dropdown({}, [...seasons.reverse(), ["", "No season"]], String(season ?? ""));
  const chosen = () => (select.value ? Number(select.value) : null);
  const move = () => send({ type: "move night", night: code, season: chosen() }).then(dialog.close);
  const body = [
    paragraph(outcomeOf(night)),
    expired && aside("This server has deleted the night’s own pages. Its results still count."),
    !expired && buttonLink(`n/${code}/run`, "Open it, or correct a score"),
    !expired && button({}, () => showMatching(code), "Guests and members"),
    actionForm("Move it", move, { fields: [field("It counts in", select)], isPrimary: false }),
  ];
  const dialog = showDialog({ title: formatDay(time), body });
}

export function showNightsToBringIn() {
  async function load() {
    const { nights } = await request("GET", `api/clubs/${clubCode}/nights`);
    const rows = nights.map(({ code, title, time, players }) => {
      const facts = aside(`${formatDay(time)} · ${counted(players, "player")}`);
      const words = lines(element("b", { dir: "auto" }, title), " ", facts);
      return button({ class: "panel spread leads-on" }, () => showMatching(code), words);
    });
    return [
      ...(rows.length > 0 ? rows : [paragraph("There is none to bring in.")]),
      aside(ONLY_OWN),
    ];
  }
  showDialog({ title: "Bring in a past night", body: [whenLoaded(load)] });
}
