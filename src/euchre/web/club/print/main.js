// A season on paper: its standings, its nights, and the club's champions.

import { headedPaper, paperChoice } from "../../night/print/preview.js";
import { messageOf, request } from "../../ui/api.js";
import { button, buttonGroup, byId, element, paragraph, setText, table } from "../../ui/dom.js";
import { dropdown, field } from "../../ui/forms.js";
import { siteHeader } from "../../ui/header.js";
import { counted, figure, isolated } from "../../ui/words.js";
import { chosenSeason } from "../chosen-season.js";
import { clubCode } from "../client.js";
import { csvLink } from "../seasons.js";
import { NO_STANDINGS } from "../standings.js";
import { achievement, averageFigure, championNames, outcomeOf, rankingWords } from "../words.js";

/** @import { ClubView, SeasonStanding, SeasonView } from "../../protocol/clubs.js" */

/** A paper is kept, so its dates always have their year. */
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "long" });

/**
 * @param {ClubView} view
 * @param {SeasonView} chosen
 */
function show(view, chosen) {
  const { season } = chosen;
  const club = isolated(view.name);
  const subtitle = `${club} · ${isolated(season.name)}`;
  const hasChampions = view.seasons.some(({ champions }) => champions.length > 0);
  document.title = `${view.name} · ${season.name}`;
  const parts = [
    view.seasons.length > 1 && seasonChoice(view, season.number),
    paperChoice(
      "Standings",
      "With everyone’s attendance and loners.",
      [headedPaper("Standings", subtitle, ...standings(chosen))],
      true,
    ),
    season.nights > 0 &&
      paperChoice(
        "Nights",
        "Who won each.",
        [headedPaper("Nights", subtitle, nights(chosen))],
        false,
      ),
    hasChampions &&
      paperChoice(
        "Champions",
        "Of every season.",
        [headedPaper("Champions", club, champions(view))],
        false,
      ),
    button({ class: "button primary large" }, () => print(), "Print"),
    buttonGroup(
      csvLink(`seasons/${season.number}/standings.csv`, "Download the standings (CSV)"),
      hasChampions && csvLink("champions.csv", "Download the champions (CSV)"),
    ),
  ];
  byId("choices").append(...parts.filter((part) => part !== false));
}

/**
 * @param {ClubView} view
 * @param {number} chosen
 */
function seasonChoice({ seasons }, chosen) {
  const options = seasons.map(({ number, name }) => [String(number), name]).reverse();
  /** @param {string} number */
  const open = (number) => location.replace(`${location.pathname}?season=${number}`);
  return field("Season", dropdown({}, options, String(chosen), open));
}

/** @param {SeasonView} chosen */
function standings({ season, standings }) {
  const played = standings.filter(({ nights }) => nights > 0);
  if (played.length === 0) return [paragraph(NO_STANDINGS)];
  const isByAverage = season.ranking.by === "average";
  /** @param {SeasonStanding} row */
  const cells = ({ place, name, nights, loners, average, total }) => [
    String(place ?? "–"),
    isolated(name),
    `${nights} of ${season.nights}`,
    String(loners),
    element(isByAverage ? "b" : "span", {}, averageFigure(average)),
    element(isByAverage ? "span" : "b", {}, figure(total)),
  ];
  const headings = ["Place", "Member", "Nights", "Loners", "Average", "Points"];
  const stage = season.champions.length > 0 ? "Final, after" : "After";
  return [
    paragraph(`${stage} ${counted(season.nights, "night")}. ${rankingWords(season.ranking)}`),
    table("listing season", headings, played.map(cells)),
  ];
}

/** @param {SeasonView} chosen */
function nights({ nights }) {
  const finished = nights.filter(({ state }) => state === "finished").reverse();
  const rows = finished.map((night) => [DAY.format(1000 * night.time), outcomeOf(night)]);
  return table("listing", ["Night", "Result"], rows);
}

/** @param {ClubView} view */
function champions({ seasons }) {
  const rows = seasons
    .filter(({ champions }) => champions.length > 0)
    .map((each) => [each.name, championNames(each), achievement(each.champions[0], each.ranking)]);
  return table("listing", ["Season", "Champion", "With"], rows);
}

siteHeader({ href: `c/${clubCode}`, place: "the club" });
request("GET", `api/clubs/${clubCode}`)
  .then(async (view) => show(view, await chosenSeason(view)))
  .catch((error) => setText(byId("error"), messageOf(error)));
