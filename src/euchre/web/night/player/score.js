// The score at the player's own table: entering it, and agreeing with it or disputing it.

import { all, button, byId, element, fill } from "../../dom.js";
import { showDialog } from "../../pages/dialog.js";
import { isolated } from "../../words.js";
import { nightCode, send } from "../client.js";
import { scoreForm } from "../score-form.js";
import { lonerMakers, sideName } from "../words.js";
import { attempt, troubleLine } from "./attempt.js";
import { scorePad } from "./pad.js";
import { at, sidesFrom } from "./place.js";

/** @import { Child } from "../../dom.js" */
/** @import { Command, NightView, Score } from "../protocol.js" */
/** @import { Place } from "./place.js" */

const panel = element("div", { class: "score-panel" });
const trouble = troubleLine();
byId("score").append(trouble, panel);

/** The round in which this player chose to keep score hand by hand. */
let padRound = 0;

/**
 * @param {NightView} view
 * @param {Place | null} place
 */
export function drawScore(view, place) {
  const shown = view.state === "playing" ? place : null;
  const names = shown && [0, 1].map((side) => sideName(view, shown.table, side));
  const focused = all("button", panel).find((each) => each === document.activeElement);
  fill(panel, [shown?.round.number, shown?.table, names, padRound], () => {
    return shown ? contents(view, shown) : [];
  });
  if (focused && !focused.isConnected) {
    const twin = all("button", panel).find((each) => each.isEqualNode(focused));
    (twin ?? byId("score")).focus({ preventScroll: true });
  }
}

/** @param {Command} command */
function ask(command) {
  return attempt(trouble, () => send(nightCode(), command));
}

/**
 * @param {NightView} view
 * @param {Place} place
 * @returns {Child[]}
 */
function contents(view, place) {
  const { state, score, address } = place.table;
  if (state === "planned") return [];
  if (view.options.play !== "cards") {
    if (state !== "playing") return [score && result(view, place, score)];
    return [
      address && element("a", { class: "button primary", href: address }, "Go to your table"),
    ];
  }
  if (state === "playing") return playing(view, place);
  return state === "disputed" ? disputed(view, place) : entered(view, place);
}

/**
 * @param {NightView} view
 * @param {Place} place
 */
function playing(view, place) {
  const enter = () => openForm(view, place);
  if (place.table.marks.length || padRound === place.round.number) {
    return scorePad(view, place, { ask, finish: enter });
  }
  const openPad = () => {
    padRound = place.round.number;
    drawScore(view, place);
    panel.scrollIntoView({ block: "nearest" });
  };
  return [
    button({ class: "button primary" }, enter, "Enter the result"),
    button({ class: "button quiet" }, openPad, "Keep score hand by hand"),
  ];
}

/**
 * @param {NightView} view
 * @param {Place} place
 */
function entered(view, place) {
  const { score, state } = place.table;
  const answers = [
    button({}, () => ask({ type: "agree", ...at(place) }), "That’s right"),
    button({ class: "button quiet" }, () => ask({ type: "dispute", ...at(place) }), "That’s wrong"),
  ];
  return [
    score && result(view, place, score),
    lastWord(place),
    state === "entered" && element("div", { class: "pair" }, ...answers),
  ];
}

/**
 * @param {NightView} view
 * @param {Place} place
 */
function disputed(view, place) {
  const { score, rival } = place.table;
  const offers = [score, rival].flatMap((offer) => {
    if (!offer) return [];
    const choose = () => ask({ type: "enter", score: offer, ...at(place) });
    const label = rival ? "This one is right" : "It is right after all";
    return [result(view, place, offer), button({ class: "button quiet" }, choose, label)];
  });
  const advice = "Settle it at the table, or ask the organiser.";
  return [
    element("p", { class: "trouble" }, element("b", {}, "This result is disputed. "), advice),
    ...offers,
    button({ class: "button primary" }, () => openForm(view, place), "Enter the right result"),
    lastWord(place),
  ];
}

/** @param {Place} place */
function lastWord({ table }) {
  const line = table.trail.at(-1);
  return (
    line && element("p", { class: "caption", role: "status" }, `${isolated(line.by)} ${line.say}.`)
  );
}

/**
 * @param {NightView} view
 * @param {Place} place
 * @param {Score} score
 */
function result(view, place, score) {
  const sides = sidesFrom(place).map((side) =>
    element(
      "p",
      {},
      element("span", {}, `${sideName(view, place.table, side)} `),
      element("b", {}, String(score.points[side])),
    ),
  );
  const makers = lonerMakers(view, place.table, score);
  const loners = element("small", {}, makers ? `Loners: ${makers}` : "No loners");
  const title = element("h3", {}, `Table ${place.table.number}`);
  return element("div", { class: "result" }, title, ...sides, loners);
}

/**
 * The entry names the revision on show now, so one made meanwhile is never written over unseen.
 * @param {NightView} view
 * @param {Place} place
 */
function openForm(view, place) {
  /** @param {Score} score */
  const save = async (score) => {
    await send(nightCode(), { type: "enter", score, ...at(place) });
    trouble.textContent = "";
    dialog.close();
  };
  const form = scoreForm(view, place.table, { save, firstSide: sidesFrom(place)[0] });
  const dialog = showDialog(`Round ${place.round.number}, table ${place.table.number}`, form);
}
