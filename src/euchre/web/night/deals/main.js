// The page that compares what each table of a duplicate night did with the same cards.

import { messageOf, request } from "../../ui/api.js";
import {
  button,
  buttonLink,
  byId,
  element,
  fill,
  paragraph,
  setText,
  termList,
} from "../../ui/dom.js";
import { attempt, errorLine } from "../../ui/forms.js";
import { siteHeader } from "../../ui/header.js";
import { fromFragment } from "../../ui/navigation.js";
import { nightCode as code, followNight, latestView } from "../client.js";
import { roundsFrom } from "../words.js";
import { dealSection } from "./deal.js";

/** @import { Commitment, Comparison, NightView } from "../../protocol/nights.js" */

const SCORING =
  "A score is how many points better a pair did than the average of the others who held its cards.";
const NOT_DUPLICATE = "Each table of this night has its own cards, so there is nothing to compare.";
const NOT_YET = "A round’s deals appear here once every table has played them.";

const notice = byId("notice");
const reviewError = errorLine();
/** @type {Comparison | null} */
let shown = null;

async function draw() {
  const night = latestView();
  if (!night) return;
  const isDuplicate = night.options.play === "duplicate";
  const rounds = night.rounds.filter(
    ({ state, stage }) => isDuplicate && !stage && state === "finished",
  );
  const numbers = rounds.map(({ number }) => number);
  const asked = Number(fromFragment("round"));
  // The start of the round on show may have been undone.
  if (shown && !numbers.includes(shown.round)) shown = null;
  const wanted = numbers.includes(asked) ? asked : (shown?.round ?? numbers.at(-1));
  setText(byId("about"), night.options.title);
  fill(byId("rounds"), [numbers, wanted], () => numbers.map((each) => roundLink(each, wanted)));
  drawFairness(night);
  if (!wanted) return setText(notice, isDuplicate ? NOT_YET : NOT_DUPLICATE);
  try {
    if (shown?.round !== wanted) {
      shown = await request("GET", `api/nights/${code}/deals?round=${wanted}`);
    }
    setText(notice, "");
    if (shown) drawDeals(night, shown);
  } catch (error) {
    setText(notice, messageOf(error));
  }
}

/**
 * @param {number} number
 * @param {number | undefined} current
 */
function roundLink(number, current) {
  const link = buttonLink(`n/${code}/deals#round=${number}`, `Round ${number}`);
  if (number === current) link.setAttribute("aria-current", "true");
  return link;
}

/**
 * @param {NightView} view
 * @param {Comparison} comparison
 */
function drawDeals(view, { round, deals, tables: codes, restarts }) {
  const { tables } = view.rounds[round - 1];
  const { player } = view.you;
  const table = tables.find(({ seats }) => player !== null && seats.includes(player));
  const reader = { tables, table, seat: table?.seats.indexOf(player) ?? 0 };
  fill(byId("deals"), [round, codes, tables, player, view.players], () => [
    paragraph(SCORING),
    restarts > 0 &&
      paragraph(`This round was started again, so its seed is SECRET:${round}.${restarts}.`),
    ...deals.map((deal, index) => dealSection(deal, index, reader)),
    element("h2", {}, "Card by card"),
    element("p", { class: "actions centred" }, ...codes.map(reviewButton)),
    reviewError,
  ]);
}

/**
 * @param {string} table
 * @param {number} index
 */
function reviewButton(table, index) {
  const open = async () => {
    const { review } = await request("POST", `api/tables/${table}/reviews`, { game: 1 });
    location.assign(`review/${review}`);
  };
  const label = `Review table ${index + 1}`;
  return button({ class: "button dark" }, () => attempt(reviewError, open), label);
}

/** @param {NightView} view */
function drawFairness({ fairness, earlier_fairness }) {
  fill(byId("fairness"), [fairness, earlier_fairness], () => {
    if (!fairness) return [];
    const why =
      "Every deal of the night comes from one secret. Its SHA-256 fingerprint is shown from the " +
      "start, so it cannot be changed.";
    return [
      element("h2", {}, "The night’s secret"),
      paragraph(why),
      ...earlier_fairness.flatMap((earlier) => [
        element("h3", {}, `For ${roundsFrom(earlier.rounds[0], Math.max(...earlier.rounds))}`),
        commitment(earlier),
      ]),
      earlier_fairness.length > 0 && element("h3", {}, "Since the night was reopened"),
      commitment(fairness),
    ];
  });
}

/** @param {Commitment} shown */
function commitment({ fingerprint, secret }) {
  return termList({}, [
    ["Fingerprint", element("code", {}, fingerprint)],
    ["Secret", secret ? element("code", {}, secret) : "Revealed when the night ends."],
  ]);
}

siteHeader({ href: `n/${code}`, place: "the night" });
addEventListener("hashchange", draw);
followNight(draw);
