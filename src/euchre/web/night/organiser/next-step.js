// Where the night stands, and the one thing to do next.

import {
  aside,
  button,
  buttonGroup,
  buttonLink,
  byId,
  element,
  paragraph,
  replaceIfChanged,
  setText,
} from "../../ui/dom.js";
import { actionForm } from "../../ui/forms.js";
import { counted, listed } from "../../ui/words.js";
import { send } from "../client.js";
import {
  CUTTHROAT_SCORING,
  cutthroatTable,
  hasThreeLeftOver,
  mayHaveCutthroat,
} from "../cutthroat.js";
import { movesOnFrom, tieWords } from "../movement.js";
import { begunRounds, isStillOut, partnerOf, placeOf, presentPlayers } from "../rounds.js";
import { nameOf, namesOf, roundName, roundWords } from "../words.js";
import { showAddPlayers } from "./add-players.js";
import { ticksSent } from "./arrivals.js";
import { confirmedButton, downloadLink, finishButton, NEXT_STEP, pageLink } from "./buttons.js";
import { askAboutPaper } from "./paper.js";
import { movingWarning } from "./players.js";
import { seatButton } from "./seats.js";
import { showPlayoffOptions } from "./settings.js";
import { showInvitation, showPrivateLink } from "./sharing.js";
import { showTable } from "./tables.js";

/** @import { Command, NightView, PlayoffsView, Round } from "../../protocol/nights.js" */

/** @typedef {HTMLElement | null | undefined | false} Part */
/** @typedef {[headline: string, ...body: Part[]]} Step */
/** @typedef {(view: NightView, playoffs: PlayoffsView) => Step} PlayoffStep */

const PAIRING = "Partners are paired in the order that they were added. Change them under Players.";

/**
 * @param {NightView} view
 * @param {PlayoffStep} [playoffStep] once its code has loaded
 */
export function drawNextStep(view, playoffStep = () => ["One moment…"]) {
  const [headline, ...body] = nextStep(view, playoffStep);
  setText(byId("headline"), headline);
  replaceIfChanged(byId("step"), body);
}

/**
 * @param {NightView} view
 * @param {PlayoffStep} playoffStep
 * @returns {Step}
 */
function nextStep(view, playoffStep) {
  if (view.state === "over") return winners(view);
  const last = begunRounds(view).at(-1);
  if (view.paper?.outdated) {
    return ["The printed seating no longer fits", ...askAboutPaper(view.paper)];
  }
  if (!last) return gathering(view);
  const dispute = firstDispute(view);
  if (dispute) return dispute;
  if (last.tables.some(isStillOut)) return waiting(view, last);
  if (last.number < view.options.rounds) {
    const start = offerToStart(view, last.number + 1);
    return [`Round ${last.number} is in`, ...ties(view, last), ...start];
  }
  if (view.playoffs) return playoffStep(view, view.playoffs);
  const addPlayoffs = button({}, showPlayoffOptions, "Hold playoffs first");
  return ["Every round is in", buttonGroup(finishButton(), addPlayoffs)];
}

/**
 * @param {NightView} view
 * @returns {Step}
 */
function gathering(view) {
  const { options, cannot_start } = view;
  const count = presentPlayers(view).length;
  const invite = button({}, showInvitation, options.open ? "Let them join by phone" : "Invite");
  const adding = view.club ? "Add guests" : "Add players";
  if (count === 0 || (cannot_start && count < 4)) {
    if (view.club && view.players.length > 0) {
      return [
        `${count || "Nobody"} here so far`,
        paragraph("Tap each member’s name as they arrive."),
        buttonGroup(button({}, showAddPlayers, adding), invite),
      ];
    }
    return [
      count ? `${counted(count, "player")} so far` : "Who is playing?",
      paragraph(count ? cannot_start : "Type or paste their names, or let them add themselves."),
      buttonGroup(button(NEXT_STEP, showAddPlayers, "Add players"), invite),
      paragraph(aside("In case this phone or computer lets you down, keep a way back in.")),
      buttonGroup(button({}, showPrivateLink, "Save your private link")),
    ];
  }
  if (view.paper?.played) return ["Rounds were played on paper", ...offerToStart(view, 1)];
  const print = options.play === "cards" && pageLink("/print", "Print charts and cards");
  return [
    `${counted(count, "player")}${cannot_start ? "" : ": ready when you are"}`,
    ...offerToStart(view, 1),
    options.partners === "fixed" && paragraph(aside(PAIRING)),
    buttonGroup(button({}, showAddPlayers, adding), invite, !cannot_start && print),
    ...offerEvenByes(view),
  ];
}

/**
 * Who moves up from each table that was tied, which its players will ask.
 * @param {NightView} view
 * @param {Round} round
 */
function ties(view, round) {
  return (movesOnFrom(view, round) ? round.tables : []).map((table) => {
    const words = tieWords(view, table);
    return words ? paragraph(`Table ${table.number}: ${words}`) : null;
  });
}

/**
 * @param {NightView} view
 * @param {number} round
 * @returns {Part[]}
 */
function offerToStart(view, round) {
  if (view.cannot_start) return [paragraph(view.cannot_start)];
  const plan = view.rounds.find(({ number }) => number === round);
  const resting = plan?.byes.length ? ` Sitting out: ${namesOf(plan.byes)}.` : "";
  /** @type {Command} */
  const start = { type: "start round", round };
  if (round <= (view.paper?.played ?? 0)) {
    const words = `The standings need the scores of round ${round}, which was played on paper.`;
    return [paragraph(words), actionForm(`Enter round ${round}’s scores`, () => send(start))];
  }
  const label = `Start round ${round}`;
  const consequences = view.paper ? [] : newPartnerships(view);
  const question = { title: "New partners?", consequences, confirm: `Yes, start round ${round}` };
  return [
    plan && paragraph(`Round ${round} has ${counted(plan.tables.length, "table")}.${resting}`),
    plan && aboutCutthroat(plan),
    movingWarning(view),
    ...consequences.map((words) => element("p", { class: "note" }, words)),
    consequences.length > 0
      ? buttonGroup(confirmedButton(NEXT_STEP, label, question, start))
      : actionForm(label, () => ticksSent().then(() => send(start))),
    plan && offerCutthroat(view, plan),
  ];
}

/** @param {Round} plan */
function aboutCutthroat(plan) {
  const table = cutthroatTable(plan);
  if (!table) return null;
  const who = `${namesOf(table.seats)} play cutthroat at table ${table.number}. `;
  return paragraph(who, aside(`${CUTTHROAT_SCORING}.`));
}

/**
 * @param {NightView} view
 * @param {Round} plan
 */
function offerCutthroat({ options, paper }, plan) {
  if (!hasThreeLeftOver(plan) || paper || !mayHaveCutthroat(options)) return null;
  const seat = () => send({ type: "configure", options: { cutthroat: true } });
  return actionForm("Let the three play cutthroat", seat, { isPrimary: false });
}

/**
 * A sentence for each fixed partner who is about to play with somebody else for the first time.
 * @param {NightView} view
 */
function newPartnerships(view) {
  const last = begunRounds(view).at(-1);
  return presentPlayers(view).flatMap(({ id, partner, own_partner }) => {
    const before = placeOf(last, id);
    if (own_partner === undefined || (before && partnerOf(before) === partner)) return [];
    return `${nameOf(own_partner)} is away, so ${nameOf(id)} will play with ${nameOf(partner)}.`;
  });
}

/**
 * @param {NightView} view
 * @returns {Part[]}
 */
function offerEvenByes({ even_rounds, options, rounds, paper }) {
  if (paper) return [];
  const hasByes = rounds.some(({ byes }) => byes.length > 0);
  if (!hasByes || even_rounds.length === 0 || even_rounds.includes(options.rounds)) return [];
  /** @param {number} count */
  const distance = (count) => Math.abs(count - options.rounds);
  const [nearest] = [...even_rounds].sort((a, b) => distance(a) - distance(b));
  const change = () => send({ type: "configure", options: { rounds: nearest } });
  const words =
    `In ${counted(options.rounds, "round")}, some sit out once more than others. ` +
    `It is even with ${listed(even_rounds.slice(0, 4), "disjunction")}.`;
  return [
    paragraph(aside(words)),
    actionForm(`Play ${counted(nearest, "round")} instead`, change, { isPrimary: false }),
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
      buttonGroup(button(NEXT_STEP, settle, `Settle ${roundWords(round)}, table ${table.number}`)),
    ];
  }
}

/**
 * @param {NightView} view
 * @param {Round} round
 * @returns {Step}
 */
function waiting(view, round) {
  const out = round.tables.filter(isStillOut).map((table) => table.number);
  const which =
    out.length > 5 ? counted(out.length, "table") : `table${out[1] ? "s" : ""} ${listed(out)}`;
  const how =
    view.options.play === "cards"
      ? "Tap a table to enter its score, or let its players do it."
      : "Scores come in by themselves.";
  return [
    `${roundName(view, round)}: waiting for ${which}`,
    paragraph(how),
    emptySeats(view, round),
  ];
}

/**
 * Offers to fill the seat of anybody who has been marked as away and is still playing.
 * @param {NightView} view
 * @param {Round} round
 */
function emptySeats({ players, paper }, round) {
  const gone = players
    .filter(({ id, present }) => !present && placeOf(round, id)?.table.state === "playing")
    .map(({ id }) => id);
  if (gone.length === 0 || round.number <= (paper?.played ?? 0)) return null;
  const outcome = round.stage ? "still in the playoffs" : "will get this round’s points";
  const words = `${namesOf(gone)} ${gone[1] === undefined ? "is" : "are"} marked as away, but ${outcome}.`;
  const buttons = gone.map((id) => seatButton(round.number, id, `Replace ${nameOf(id)}`));
  return element("div", { class: "note" }, paragraph(words), buttonGroup(...buttons));
}

/**
 * @param {NightView} view
 * @returns {Step}
 */
function winners(view) {
  const { top = [], loners = [] } = view.winners ?? {};
  const champions = view.playoffs?.champions;
  const headline = top.length > 0 ? `${namesOf(top)} won the night` : "The night is over";
  return [
    champions ? `${namesOf(champions)} are the champions` : headline,
    champions && top.length > 0 && paragraph(`Top score: ${namesOf(top)}.`),
    loners.length > 0 && paragraph(`Most loners: ${namesOf(loners)}.`),
    buttonGroup(
      view.club && buttonLink(`c/${view.club}`, "See the season’s standings", "primary large"),
      downloadLink(view.club ? {} : NEXT_STEP),
      pageLink("/screen", "Show it on a big screen"),
    ),
  ];
}
