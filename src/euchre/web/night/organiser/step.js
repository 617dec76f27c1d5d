// Where the night stands, and the one thing to do next.

import { byId, fill, setText } from "../../ui/dom.js";
import { counted, listed, namesOf } from "../words.js";
import { showAdding } from "./adding.js";
import { actionForm, aside, paragraph, stack } from "./controls.js";
import { movingWarning } from "./keepers.js";
import { ask, askIfSure, downloadLink, opener, pageLink } from "./night.js";
import { showTable } from "./result.js";
import { showInvitation, showPrivateLink } from "./sharing.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { NightTable, NightView, Round } from "../protocol.js" */
/** @typedef {[headline: string, ...body: Child[]]} Step */

const PAIRING = "Partners are paired in the order that they were added. Change them under Players.";

/** @param {NightView} view */
export function drawStep(view) {
  const [headline, ...body] = nextStep(view);
  setText(byId("headline"), headline);
  const words = body.map((part) => (part instanceof Node ? part.textContent : part));
  fill(byId("step"), words, () => body);
}

/**
 * @param {NightView} view
 * @returns {Step}
 */
function nextStep(view) {
  if (view.state === "over") return winners(view);
  const last = view.rounds.filter(({ state }) => state !== "planned").at(-1);
  if (!last) return gathering(view);
  const dispute = firstDispute(view);
  if (dispute) return dispute;
  if (last.tables.some(isOut)) return waiting(view, last);
  if (last.number < view.options.rounds) {
    return [`Round ${last.number} is in`, ...starting(view, last.number + 1)];
  }
  const finish = () =>
    askIfSure("Finish the night?", "Everyone will see the winners.", "Show the winners", {
      type: "finish",
    });
  return ["Every round is in", stack(opener("Finish the night", finish, "primary"))];
}

/**
 * @param {NightView} view
 * @returns {Step}
 */
function gathering(view) {
  const { players, options, cannot_start } = view;
  const count = players.filter(({ present }) => present).length;
  const invite = opener(options.open ? "Let them join by phone" : "Invite", showInvitation);
  if (count === 0 || (cannot_start && count < 4)) {
    return [
      count ? `${counted(count, "player")} so far` : "Who is playing?",
      paragraph(count ? cannot_start : "Type or paste their names, or let them add themselves."),
      stack(opener("Add players", showAdding, "primary"), invite),
      paragraph(aside("In case this phone or computer lets you down, keep a way back in.")),
      stack(opener("Save your private link", showPrivateLink)),
    ];
  }
  const print = options.play === "cards" && pageLink("/print", "Print charts and cards");
  return [
    `${counted(count, "player")}${cannot_start ? "" : ": ready when you are"}`,
    ...starting(view, 1),
    options.partners === "fixed" && paragraph(aside(PAIRING)),
    stack(opener("Add players", showAdding), invite, !cannot_start && print),
    ...evenByes(view),
  ];
}

/**
 * @param {NightView} view
 * @param {number} round
 * @returns {Child[]}
 */
function starting(view, round) {
  if (view.cannot_start) return [paragraph(view.cannot_start)];
  const plan = view.rounds.find(({ number }) => number === round);
  const resting = plan?.byes.length ? ` Sitting out: ${namesOf(view, plan.byes)}.` : "";
  return [
    plan && paragraph(`Round ${round} has ${counted(plan.tables.length, "table")}.${resting}`),
    movingWarning(view),
    actionForm(`Start round ${round}`, () => ask({ type: "start round", round })),
  ];
}

/**
 * @param {NightView} view
 * @returns {Child[]}
 */
function evenByes({ even_rounds, options, rounds }) {
  const hasByes = rounds.some(({ byes }) => byes.length > 0);
  if (!hasByes || even_rounds.length === 0 || even_rounds.includes(options.rounds)) return [];
  /** @param {number} count */
  const distance = (count) => Math.abs(count - options.rounds);
  const [nearest] = [...even_rounds].sort((a, b) => distance(a) - distance(b));
  const change = () => ask({ type: "configure", options: { rounds: nearest } });
  const words =
    `In ${counted(options.rounds, "round")}, some sit out once more than others. ` +
    `It is even with ${listed(even_rounds.slice(0, 4), "disjunction")}.`;
  return [
    paragraph(aside(words)),
    actionForm(`Play ${counted(nearest, "round")} instead`, change, [], "quiet"),
  ];
}

/**
 * @param {NightView} view
 * @returns {Step | undefined}
 */
function firstDispute({ rounds }) {
  for (const round of rounds) {
    const table = round.tables.find(({ state }) => state === "disputed");
    if (!table) continue;
    const settle = () => showTable(round.number, table.number);
    return [
      "A score is disputed",
      stack(opener(`Settle round ${round.number}, table ${table.number}`, settle, "primary")),
    ];
  }
}

/** @param {NightTable} table */
function isOut({ state }) {
  return state === "playing";
}

/**
 * @param {NightView} view
 * @param {Round} round
 * @returns {Step}
 */
function waiting({ options }, { number, tables }) {
  const out = tables.filter(isOut).map((table) => table.number);
  const which =
    out.length > 5 ? counted(out.length, "table") : `table${out[1] ? "s" : ""} ${listed(out)}`;
  const how =
    options.play === "cards"
      ? "Tap a table to enter its score, or let its players do it."
      : "Scores come in by themselves.";
  return [`Round ${number} of ${options.rounds}: waiting for ${which}`, paragraph(how)];
}

/**
 * @param {NightView} view
 * @returns {Step}
 */
function winners(view) {
  const { top = [], loners = [] } = view.winners ?? {};
  return [
    top.length > 0 ? `${namesOf(view, top)} won the night` : "The night is over",
    loners.length > 0 && paragraph(`Most loners: ${namesOf(view, loners)}.`),
    stack(downloadLink("primary"), pageLink("/screen", "Show it on a big screen")),
  ];
}
