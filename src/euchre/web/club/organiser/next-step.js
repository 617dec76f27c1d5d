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
import { actionForm } from "../../ui/forms.js";
import { counted, formatDay } from "../../ui/words.js";
import { clubCode } from "../client.js";
import { showMatching } from "./matching.js";
import { showAddMembers } from "./members.js";
import { showNightsToBringIn } from "./nights.js";
import { showMembersLink, showOwnLink } from "./organisers.js";

/** @import { ClubView } from "../../protocol/clubs.js" */

/** @typedef {HTMLElement | null | undefined | false} Part */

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
  const { tonight, members, nights, seasons } = view;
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
  return [
    "Ready when you are",
    paragraph("You tick off the members as they arrive."),
    actionForm("Start tonight’s night", startTonight),
    isNew && buttonGroup(button({}, showMembersLink, "Share the club’s link"), saveLink),
    leftOver(view),
  ];
}

async function startTonight() {
  const { night } = await request("POST", "api/nights", { club: clubCode, tonight: true });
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
