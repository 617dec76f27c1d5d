// The standings, how they are ranked, and starting a new season.

import { showConfirmation, showDialog } from "../../ui/dialog.js";
import { button, buttonGroup, byId, element, fill, paragraph } from "../../ui/dom.js";
import { actionForm, choiceField, field } from "../../ui/forms.js";
import { isolated, listed } from "../../ui/words.js";
import { latestView, send } from "../client.js";
import { plaques, seasonLinks } from "../seasons.js";
import { seasonTable } from "../standings.js";
import { presentSeason } from "../words.js";
import { nightRow } from "./nights.js";

/** @import { ClubView, Ranking } from "../../protocol/clubs.js" */

/** @type {{value: Ranking["by"], label: string, sentence: string}[]} */
const RANKINGS = [
  { value: "total", label: "Total", sentence: "Every night adds up, so coming often pays." },
  { value: "average", label: "Average", sentence: "A missed night costs nothing." },
  { value: "best", label: "Best nights", sentence: "Missed and poor nights are dropped." },
];

/** @param {ClubView} view */
export function drawSeasons(view) {
  const { standings, seasons, you } = view;
  const season = presentSeason(view);
  fill(byId("seasons"), [standings, seasons, you], () => [
    element("h3", { dir: "auto" }, season.name),
    seasonTable(standings, season.ranking, you.member),
    season.nights > 0 && seasonLinks(),
    buttonGroup(
      button({}, showRanking, "Name and ranking"),
      button({}, showNewSeason, "Start a new season"),
    ),
    seasons.length > 1 && element("h3", {}, "Champions"),
    seasons.length > 1 && plaques(view, nightRow),
  ]);
}

/** @param {string} value */
function nameInput(value) {
  return element("input", { type: "text", dir: "auto", required: "", maxlength: "80", value });
}

function showRanking() {
  const season = presentSeason(latestView());
  let { by } = season.ranking;
  const name = nameInput(season.name);
  const [least, best] = [season.ranking.least_nights, season.ranking.best_nights].map((count) =>
    element("input", { type: "number", min: "1", required: "", value: String(count) }),
  );
  const counts = {
    average: field("Nights needed for a place", least),
    best: field("Nights that count", best),
  };
  /** @param {Ranking["by"]} chosen */
  function write(chosen) {
    by = chosen;
    counts.average.hidden = least.disabled = by !== "average";
    counts.best.hidden = best.disabled = by !== "best";
  }
  write(by);
  async function save() {
    const options = {
      rank_by: by,
      ...(by === "average" && { least_nights: least.valueAsNumber }),
      ...(by === "best" && { best_nights: best.valueAsNumber }),
    };
    await send({ type: "configure", options });
    if (name.value !== season.name) {
      await send({ type: "rename season", season: season.number, name: name.value });
    }
    dialog.close();
  }
  const choice = choiceField({ name: "Rank by", options: RANKINGS, read: () => by, write });
  const fields = [field("Name of the season", name), choice.element, counts.average, counts.best];
  const body = [
    actionForm("Save", save, { fields }),
    season.number > 0 && button({ class: "link-button centred" }, confirmUndo, "Undo this season"),
  ];
  const dialog = showDialog({ title: "This season", body });
}

function showNewSeason() {
  const view = latestView();
  const [ending, season] = [isolated(presentSeason(view).name), view.seasons.length];
  const leaders = view.standings.filter(({ place }) => place === 1);
  const names = listed(leaders.map(({ name }) => isolated(name)));
  const title = leaders.length > 1 ? "champions" : "champion";
  const name = nameInput(`Season ${season + 1}`);
  const start = () => send({ type: "start season", season, name: name.value }).then(dialog.close);
  const body = [
    paragraph(
      `${ending} ends${names && `, with ${names} as its ${title}`}. Everyone starts from 0.`,
    ),
    actionForm("Start the season", start, { fields: [field("Name of the new season", name)] }),
  ];
  const dialog = showDialog({ title: "Start a new season", body });
}

function confirmUndo() {
  const [earlier, present] = latestView().seasons.slice(-2);
  const question = {
    title: `Undo ${isolated(present.name)}?`,
    consequences: [`${isolated(earlier.name)} goes on, and takes any nights played since.`],
    confirm: "Undo the season",
  };
  showConfirmation(question, () => send({ type: "undo season", season: present.number }));
}
