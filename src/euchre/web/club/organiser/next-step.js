// Where the club stands, and the one thing to do next.

import { request } from "../../ui/api.js";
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
import { actionForm, switchField } from "../../ui/forms.js";
import { counted, formatDay } from "../../ui/words.js";
import { clubCode } from "../client.js";
import { dateRow } from "./dates.js";
import { showMatching } from "./matching.js";
import { showAddMembers } from "./members.js";
import { showNightsToBringIn } from "./nights.js";
import { showMembersLink, showOwnLink } from "./organisers.js";

/** @import { ClubView } from "../../protocol/clubs.js" */

/** @typedef {HTMLElement | null | undefined | false} Part */

/** Whether tonight's night starts with those who said yes already ticked off. */
let expected = true;

/** @param {ClubView} view */
export function drawNextStep(view) {
  const [headline, ...body] = nextStep(view);
  setText(byId("headline"), headline);
  replaceIfChanged(byId("step"), body);
}

/**
 * @param {ClubView} view
 * @returns {[headline: string, ...body: Part[]]}
 */
function nextStep(view) {
  const { tonight, members, nights, seasons, dates, zone } = view;
  if (tonight) {
    const link = buttonLink(`n/${tonight}/run`, "Go to tonight’s night", "primary large");
    return ["Tonight’s night is on", buttonGroup(link)];
  }
  const saveLink = button({}, showOwnLink, "Save your private link");
  if (members.length === 0) {
    const add = button({ class: "button primary large" }, showAddMembers, "Add members");
    return [
      "Who is in the club?",
      paragraph("Type or paste their names once, and every night starts with them."),
      buttonGroup(add, button({}, showNightsToBringIn, "Bring in a past night"), saveLink),
    ];
  }
  const isNew = seasons.length === 1 && nights.length === 0;
  const next = dates.find(({ cancelled }) => !cancelled);
  const coming = dates.find(({ today }) => today)?.yes.length;
  return [
    "Ready when you are",
    coming ? expectedSwitch(coming) : paragraph("You tick off the members as they arrive."),
    actionForm("Start tonight’s night", startTonight),
    next && dateRow(next, zone),
    isNew && buttonGroup(button({}, showMembersLink, "Share the club’s link"), saveLink),
    leftOver(view),
  ];
}

/** @param {number} coming */
function expectedSwitch(coming) {
  return switchField({
    name: `Tick off the ${coming === 1 ? "member" : coming} who said yes`,
    sentence: "You can untick anybody who does not turn up.",
    read: () => expected,
    write: (on) => {
      expected = on;
    },
  }).element;
}

async function startTonight() {
  const wanted = { club: clubCode, tonight: true, expected };
  const { night } = await request("POST", "api/nights", wanted);
  location.assign(`n/${night}/run`);
}

/**
 * Whatever of the last night is not in the standings.
 * @param {ClubView} view
 */
function leftOver({ nights: [last] }) {
  if (!last || last.expired) return null;
  const day = formatDay(last.time);
  /**
   * @param {string} words
   * @param {HTMLElement} action
   */
  const note = (words, action) =>
    element(
      "div",
      { class: "note stack left-over", "data-night": last.code },
      aside(words),
      action,
    );
  if (last.state === "unfinished") {
    const words = `The night of ${day} was not finished, so it does not count yet.`;
    return note(words, buttonLink(`n/${last.code}/run`, "Open that night"));
  }
  const words = `${counted(last.guests, "guest")} played on ${day}. Only members are in the standings.`;
  const enrol = button({}, () => showMatching(last.code), "Make a member");
  return last.guests > 0 && note(words, enrol);
}
