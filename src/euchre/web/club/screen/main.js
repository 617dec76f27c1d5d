// A season on the big screen: its standings, its loners and attendance, and past champions.

import {
  divide,
  leaders,
  paged,
  prepareScreen,
  qrCode,
  SLIDE_MS,
  showSlide,
} from "../../night/screen/slideshow.js";
import { messageOf, request } from "../../ui/api.js";
import { byId, element, paragraph, setText } from "../../ui/dom.js";
import { counted, isolated } from "../../ui/words.js";
import { chosenSeason } from "../chosen-season.js";
import { clubCode, followClub, latestView } from "../client.js";
import { plaqueWords } from "../seasons.js";
import { NO_STANDINGS, standingsTable } from "../standings.js";
import { rankingWords } from "../words.js";

/** @import { Slide } from "../../night/screen/slideshow.js" */
/** @import { ClubView, SeasonSummary, SeasonView } from "../../protocol/clubs.js" */

const STANDINGS_PER_COLUMN = 12;
const LEADERS = 9;
const PLAQUES_PER_SLIDE = 4;

/** @type {Slide[]} */
let slides = [];
/** @type {HTMLElement[]} */
let sidebar = [];
let slidesShown = 0;

function draw() {
  if (slides.length > 0) showSlide(slides[slidesShown % slides.length], sidebar);
}

/** @param {ClubView} view */
async function receive(view) {
  if (sidebar.length === 0) loadInvitation();
  const chosen = await chosenSeason(view);
  if (view.number < latestView().number) return;
  const { season } = chosen;
  document.title = `${view.name} · Big screen`;
  setText(byId("title"), view.name);
  setText(byId("season"), season.name);
  const earlier = view.seasons.slice(0, season.number).reverse();
  slides = [
    ...champions("Champion of the season", [season]),
    ...standings(chosen),
    ...honours(chosen),
    ...champions("Past champions", earlier),
  ];
  draw();
}

/**
 * @param {SeasonView} chosen
 * @returns {Slide[]}
 */
function standings({ season, standings }) {
  const played = standings.filter(({ nights }) => nights > 0);
  if (played.length === 0)
    return [{ heading: "Standings", build: () => [paragraph(NO_STANDINGS)] }];
  return paged(played, 2 * STANDINGS_PER_COLUMN, (some) => {
    const tables = () =>
      divide(some, STANDINGS_PER_COLUMN).map((rows) => standingsTable(rows, season.ranking));
    return {
      heading: `Standings after ${counted(season.nights, "night")}`,
      isWide: some.length > STANDINGS_PER_COLUMN,
      build: () => [
        element("div", { class: "side-by-side" }, ...tables()),
        element("p", { class: "aside scoring-note" }, rankingWords(season.ranking)),
      ],
    };
  });
}

/**
 * @param {SeasonView} chosen
 * @returns {Slide[]}
 */
function honours({ season, standings }) {
  /** @param {"loners" | "nights"} key */
  const counts = (key) => standings.map((row) => ({ name: isolated(row.name), count: row[key] }));
  const build = () => [
    element(
      "div",
      { class: "side-by-side honours" },
      leaders("Most loners", counts("loners"), LEADERS),
      leaders("Most nights", counts("nights"), LEADERS),
    ),
  ];
  return season.nights > 0 ? [{ heading: "Loners and attendance", build }] : [];
}

/**
 * @param {string} heading
 * @param {SeasonSummary[]} seasons
 * @returns {Slide[]}
 */
function champions(heading, seasons) {
  const won = seasons.filter((season) => season.champions.length > 0);
  const look = won.length > 1 ? "stack prizes past-champions" : "stack prizes";
  /** @param {SeasonSummary} season */
  const plaque = (season) => element("p", { class: "prize" }, ...plaqueWords(season));
  if (won.length === 0) return [];
  return paged(won, PLAQUES_PER_SLIDE, (some) => ({
    heading,
    build: () => [element("div", { class: look }, ...some.map(plaque))],
  }));
}

/** The screen does its job without the invitation, and asks again when the club next changes. */
async function loadInvitation() {
  const invitation = await request("GET", `api/clubs/${clubCode}/invitation`).catch(() => null);
  if (invitation) sidebar = [qrCode("On your phone", invitation)];
  draw();
}

prepareScreen();
followClub((view) => receive(view).catch((error) => setText(byId("heading"), messageOf(error))));
setInterval(() => {
  slidesShown += 1;
  draw();
}, SLIDE_MS);
