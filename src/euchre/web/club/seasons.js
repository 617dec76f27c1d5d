// The champions of past seasons, and a season's nights.

import { request } from "../ui/api.js";
import { showDialog } from "../ui/dialog.js";
import { aside, button, buttonGroup, buttonLink, element, lines } from "../ui/dom.js";
import { disclosure, whenLoaded } from "../ui/forms.js";
import { formatDay } from "../ui/words.js";
import { clubCode, latestView } from "./client.js";
import { seasonTable } from "./standings.js";
import { achievement, championNames, outcomeOf } from "./words.js";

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
function plaque(season, onPress) {
  const look = season.champions.length > 0 ? "prize" : "prize vacant";
  return button({ class: look }, onPress, ...plaqueWords(season));
}

/** @param {SeasonSummary} season */
export function plaqueWords(season) {
  const { name, champions, ranking } = season;
  return [
    element("span", { dir: "auto" }, `${name} `),
    element("b", {}, championNames(season) || "No champion"),
    champions.length > 0 && element("span", {}, ` ${achievement(champions[0], ranking)}`),
  ];
}

/**
 * The ways to show a season to others.
 * @param {number} [past] its number, if it is not the present one
 */
export function seasonLinks(past) {
  const query = past === undefined ? "" : `?season=${past}`;
  return buttonGroup(
    buttonLink(`c/${clubCode}/screen${query}`, "Big screen"),
    buttonLink(`c/${clubCode}/print${query}`, "Print or download"),
  );
}

/**
 * @param {string} file its path below the club's
 * @param {string} label
 */
export function csvLink(file, label) {
  return element(
    "a",
    { class: "button", href: `api/clubs/${clubCode}/${file}`, download: "" },
    label,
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
      seasonLinks(number),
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
