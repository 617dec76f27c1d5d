// What the big screen has to show at each stage of a night, cut into pages.

import { element } from "../../ui/dom.js";
import { isolated } from "../../ui/words.js";
import { prizes } from "../prizes.js";
import { currentRound, hasResults } from "../rounds.js";
import { standingsTable } from "../standings.js";
import { tablePlan } from "../table-plan.js";
import { byName, nameOf, namesOf } from "../words.js";

/** @import { NightView, PlayerId, Round } from "../protocol.js" */

/**
 * @typedef {object} Slide
 * @property {string} heading
 * @property {string} [page]
 * @property {() => HTMLElement[]} build
 * @property {boolean} [isWide] whether it takes the whole screen
 */

/** Beyond this, people find themselves sooner in a list by name. */
const MOST_TABLES_DRAWN = 4;
const SEATS_A_PAGE = 24;
const NAMES_A_PAGE = 36;
const STANDINGS_A_COLUMN = 12;

/**
 * @param {NightView} view
 * @param {boolean} isRoundNew
 * @returns {Slide[]} never none
 */
export function slidesFor(view, isRoundNew) {
  const round = currentRound(view);
  if (view.state === "over") {
    return standings(view, "Final standings").flatMap((slide) => [...winners(view), slide]);
  }
  if (view.state === "gathering" || !round) return arrivals(view);
  if (hasResults(round)) return standings(view, "Standings");
  const seats = seating(view, round);
  return isRoundNew || round.number === 1 ? seats : [...seats, ...standings(view, "Standings")];
}

/** @param {NightView} view */
function arrivals(view) {
  const names = byName(view.players.filter(({ present }) => present)).map(({ name }) => name);
  const heading = names.length ? `Playing tonight: ${names.length}` : "Nobody has joined yet";
  return paged(names, NAMES_A_PAGE, (some) => ({
    heading,
    build: () => [
      columns(
        some.map((name) => element("li", {}, isolated(name))),
        names.length > 16 ? 3 : 2,
      ),
    ],
  }));
}

/**
 * @param {NightView} view
 * @param {Round} round
 * @returns {Slide[]}
 */
function seating(view, round) {
  const { tables, byes } = round;
  if (tables.length > MOST_TABLES_DRAWN) return seatingByName(view, round);
  const build = () => {
    const drawn = tables.map((table) => tablePlan(view, table));
    const plans = element("div", { class: "plans" }, ...drawn);
    const resting = element("b", {}, namesOf(view, byes));
    return [
      plans,
      ...(byes.length ? [element("p", { class: "byes" }, "Sitting out: ", resting)] : []),
    ];
  };
  return [{ heading: "Find your table", isWide: true, build }];
}

/**
 * @param {NightView} view
 * @param {Round} round
 */
function seatingByName(view, round) {
  const inRound = new Set([...round.byes, ...round.tables.flatMap(({ seats }) => seats)]);
  const players = byName(view.players.filter(({ id }) => inRound.has(id)));
  return paged(players, SEATS_A_PAGE, (some) => {
    const [first, last] = [some[0], some[some.length - 1]].map(({ name }) => isolated(name));
    const lines = () => some.map(({ id }) => seatLine(view, round, id));
    const range = some.length < players.length ? `: ${first} to ${last}` : "";
    return { heading: `Find your table${range}`, isWide: true, build: () => [columns(lines(), 3)] };
  });
}

/**
 * @param {NightView} view
 * @param {Round} round
 * @param {PlayerId} id
 */
function seatLine(view, round, id) {
  const table = round.tables.find(({ seats }) => seats.includes(id));
  const partner = table && nameOf(view, table.seats[(table.seats.indexOf(id) + 2) % 4]);
  return element(
    "li",
    { class: "seat-line" },
    element("b", { class: table ? "table-number" : "" }, `${table?.number ?? "–"} `),
    element("b", {}, nameOf(view, id)),
    element("small", {}, partner ? ` with ${partner}` : " sits out"),
  );
}

/**
 * @param {NightView} view
 * @param {string} heading
 */
function standings(view, heading) {
  // The screen belongs to the room, whoever's browser shows it.
  const forAll = { ...view, you: { organiser: false, player: null } };
  const across = view.options.partners === "fixed" ? 1 : 2;
  return paged(view.standings, across * STANDINGS_A_COLUMN, (some) => {
    const tables = () =>
      cut(some, STANDINGS_A_COLUMN).map((rows) => standingsTable(forAll, { rows }));
    return { heading, build: () => [element("div", { class: "side-by-side" }, ...tables())] };
  });
}

/**
 * @param {NightView} view
 * @returns {Slide[]}
 */
function winners(view) {
  const won = prizes(view);
  const build = () => [element("div", { class: "prizes" }, ...won)];
  return won.length ? [{ heading: "Tonight's winners", isWide: true, build }] : [];
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 * @param {(some: Item[]) => Slide} slide
 * @returns {Slide[]}
 */
function paged(items, most, slide) {
  const pages = cut(items, most);
  if (pages.length === 1) return [slide(items)];
  return pages.map((some, index) => ({ ...slide(some), page: `${index + 1} of ${pages.length}` }));
}

/**
 * Into the fewest parts of at most `most`, and those as even as can be.
 * @template Item
 * @param {Item[]} items
 * @param {number} most
 */
function cut(items, most) {
  const count = Math.max(1, Math.ceil(items.length / most));
  /** @param {number} part */
  const start = (part) => Math.ceil((part * items.length) / count);
  return Array.from({ length: count }, (_, part) => items.slice(start(part), start(part + 1)));
}

/**
 * @param {HTMLElement[]} lines
 * @param {number} count
 */
function columns(lines, count) {
  const lists = cut(lines, Math.ceil(lines.length / count) || 1).map((some) =>
    element("ul", {}, ...some),
  );
  return element("div", { class: "side-by-side" }, ...lists);
}
