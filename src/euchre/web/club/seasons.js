// The champions of past seasons, and a season's nights.

import { request } from "../ui/api.js";
import { showDialog } from "../ui/dialog.js";
import { aside, button, element, lines } from "../ui/dom.js";
import { disclosure, whenLoaded } from "../ui/forms.js";
import { formatDay, isolated, listed } from "../ui/words.js";
import { clubCode, latestView } from "./client.js";
import { seasonTable } from "./standings.js";
import { achievement, outcomeOf } from "./words.js";

/** @import { ClubView, SeasonNight, SeasonSummary } from "../protocol/clubs.js" */

/** @typedef {(night: SeasonNight, season: number) => HTMLElement} NightRow */

const NIGHT_ROW = "panel spread leads-on";

/**
 * A plaque for each past season, the latest first, which opens that season.
 * @param {ClubView} view
 * @param {NightRow} nightRow
 */
export function plaques({ seasons }, nightRow) {
  const past = seasons.slice(0, -1).reverse();
  const made = past.map((season) => plaque(season, () => showSeason(season, nightRow)));
  return element("div", { class: "columns plaques" }, ...made);
}

/**
 * @param {SeasonSummary} season
 * @param {() => void} onPress
 */
function plaque({ name, champions, ranking }, onPress) {
  const names = listed(champions.map((each) => isolated(each.name)));
  return button(
    { class: names ? "prize" : "prize vacant" },
    onPress,
    element("span", { dir: "auto" }, `${name} `),
    element("b", {}, names || "No champion"),
    names && element("span", {}, ` ${achievement(champions[0], ranking)}`),
  );
}

/**
 * @param {SeasonSummary} summary
 * @param {NightRow} nightRow
 */
function showSeason({ number, name }, nightRow) {
  async function load() {
    const path = /** @type {const} */ (`api/clubs/${clubCode}/seasons/${number}`);
    const { season, standings, nights } = await request("GET", path);
    const rows = element("div", { class: "stack" }, ...nights.map((it) => nightRow(it, number)));
    return [
      seasonTable(standings, season.ranking, latestView().you.member),
      ...(nights.length > 0 ? [disclosure("Its nights", rows)] : []),
    ];
  }
  showDialog({ name: "season", title: name, body: [whenLoaded(load)] });
}

/** @param {SeasonNight} night as a row that leads to its own page, if that is still there */
export function nightLink(night) {
  return night.expired
    ? element("div", { class: "panel spread" }, nightWords(night))
    : element("a", { class: NIGHT_ROW, href: `n/${night.code}` }, nightWords(night));
}

/**
 * @param {SeasonNight} night
 * @param {() => void} onPress
 */
export function nightButton(night, onPress) {
  return button({ class: NIGHT_ROW, "data-key": night.code }, onPress, nightWords(night));
}

/** @param {SeasonNight} night */
function nightWords(night) {
  return lines(element("b", {}, formatDay(night.time)), " ", aside(outcomeOf(night)));
}
