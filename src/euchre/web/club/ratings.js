// The members' ratings, each drawn with the range in which the truth probably lies.

import { chart, cssPercent } from "../history/charts.js";
import { messageOf, request } from "../ui/api.js";
import { aside, element, fill, paragraph, svg } from "../ui/dom.js";
import { errorLine } from "../ui/forms.js";
import { counted, isolated, unbroken } from "../ui/words.js";
import { clubCode } from "./client.js";
import { memberLink } from "./standings.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Estimate, MemberRating, Ratings } from "../protocol/clubs.js" */

const ASK_AGAIN_MS = 2_000;
const AVERAGE = 50;
const UPDATING = "The ratings are being brought up to date. This can take a minute.";

let timer = 0;
let timesAsked = 0;

/**
 * Fetches the ratings into `parent`, and again for as long as they are being worked out.
 * @param {HTMLElement} parent
 * @param {(ratings: Ratings) => Child[]} build
 */
export async function loadRatings(parent, build) {
  clearTimeout(timer);
  const asked = ++timesAsked;
  try {
    const reply = await request("GET", `api/clubs/${clubCode}/ratings`);
    if (asked !== timesAsked) return;
    const { updating, ratings } = reply;
    fill(parent, reply, () => [
      updating && element("p", { class: "panel", role: "status" }, UPDATING),
      ...(updating && ratings.length === 0 ? [] : build(reply)),
    ]);
    if (updating) timer = setTimeout(() => loadRatings(parent, build), ASK_AGAIN_MS);
  } catch (error) {
    if (asked === timesAsked) fill(parent, messageOf(error), () => [errorLine(messageOf(error))]);
  }
}

/**
 * @param {Ratings} all
 * @param {number | null} you
 */
export function ratingsList({ ratings, least_games }, you) {
  const placed = ratings.filter(({ place }) => place !== null);
  const waiting = ratings.filter(({ estimate }) => !estimate);
  const tooFew = `Euchre is mostly luck, so nobody is rated before ${least_games} games.`;
  if (placed.length === 0) return [paragraph(`${tooFew} Each round of a night is one game.`)];
  const x = scaleFor(placed.flatMap(({ estimate }) => estimate ?? []));
  const progress = waiting.map(({ name, games }) => `${isolated(name)} ${unbroken(`(${games})`)}`);
  return [
    paragraph("How many games in 100 would each of us win, with an average partner?"),
    element(
      "p",
      { class: "aside" },
      "The dot is the best guess, and nine times in ten the truth is on the bar. " +
        "Where two bars overlap, either player may be the better.",
    ),
    element("div", { class: "rating-row" }, axis(x)),
    element("ol", { class: "ratings" }, ...placed.map((each) => row(each, x, you))),
    waiting.length > 0 &&
      element("p", { class: "aside" }, `${tooFew} Games so far: ${progress.join(", ")}.`),
  ];
}

/**
 * One member's rating, in words and as a picture.
 * @param {Ratings} all
 * @param {number} member
 */
export function ownRating({ ratings, least_games }, member) {
  const { estimate, games = 0, place } = ratings.find((each) => each.member === member) ?? {};
  if (!estimate) {
    const played = `Too soon to say, after ${counted(games, "game")}.`;
    return [paragraph(`${played} Euchre is mostly luck, so a rating takes ${least_games}.`)];
  }
  const { wins, low, high } = estimate;
  const x = scaleFor([estimate]);
  const placed = ratings.filter((each) => each.place !== null).length;
  /** @param {number} value */
  const label = (value) => svg("text", { class: "middle", x: x(value), y: 46 }, String(value));
  const picture = chart(50, null, ...rangeBar(estimate, x), label(low), label(high));
  return [
    element("p", { class: "verdict" }, element("b", {}, `About ${wins} wins in 100 games`)),
    element("div", { class: "own-rating" }, axis(x), picture),
    paragraph(
      `That is with an average partner, against average opponents. ${verdict(estimate)} ` +
        `Nine times in ten the truth is on the bar, from ${low} to ${high}.`,
    ),
    element(
      "p",
      { class: "aside" },
      `From ${counted(games, "game")}, allowing for each partner and opponent.`,
      Boolean(place) && ` The best guess is number ${place} of the ${placed} who are rated.`,
    ),
  ];
}

/** @param {Estimate} estimate */
function verdict({ low, high }) {
  if (low > AVERAGE) return "It is more than luck is likely to give.";
  return high < AVERAGE ? "" : "Any gap from the average could be luck.";
}

/** @typedef {(wins: number) => string} Scale */

/**
 * @param {Estimate[]} estimates
 * @returns {Scale} with the average in the middle, and room for them all
 */
function scaleFor(estimates) {
  const reach = Math.max(
    15,
    ...estimates.flatMap(({ low, high }) => [AVERAGE - low, high - AVERAGE]),
  );
  return (wins) => cssPercent(0.5 + (wins - AVERAGE) / (2 * (reach + 1)));
}

/** @param {Scale} x */
function axis(x) {
  return chart(20, null, svg("text", { class: "middle", x: x(AVERAGE), y: 15 }, "Average: 50"));
}

/**
 * @param {Estimate} estimate
 * @param {Scale} x
 */
function rangeBar({ wins, low, high }, x) {
  const level = { y1: 13, y2: 13 };
  return [
    svg("line", { class: "grid", x2: "100%", ...level }),
    svg("line", { class: "likely", x1: x(low), x2: x(high), ...level }),
    svg("line", { class: "average", x1: x(AVERAGE), x2: x(AVERAGE), y2: 26 }),
    svg("circle", { class: "dot", cx: x(wins), cy: 13, r: 8 }),
  ];
}

/**
 * @param {MemberRating} rating
 * @param {Scale} x
 * @param {number | null} you
 */
function row({ member, name, place, estimate }, x, you) {
  if (!estimate) return null;
  return element(
    "li",
    { class: member === you ? "entry rating-row you" : "entry rating-row" },
    element("span", { class: "who" }, aside(`${place}. `), memberLink(member, name)),
    chart(26, null, ...rangeBar(estimate, x)),
    element(
      "span",
      { class: "wins" },
      element("b", {}, `${estimate.wins} `),
      aside(`${estimate.low} to ${estimate.high}`),
    ),
  );
}
