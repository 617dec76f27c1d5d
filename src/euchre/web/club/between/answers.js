// Saying who is coming to a date, and showing who has said so.

import { button, element, paragraph } from "../../ui/dom.js";
import { attempt, errorLine } from "../../ui/forms.js";
import { listed } from "../../ui/words.js";
import { send } from "../client.js";
import { memberName } from "../words.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { ClubView, NextDate } from "../../protocol/clubs.js" */

/**
 * @param {NextDate} date
 * @param {number} member
 */
export function answerOf({ yes, no }, member) {
  if (yes.includes(member)) return true;
  return no.includes(member) ? false : null;
}

/**
 * Some words, with Yes and No beside them.
 * @param {NextDate} date
 * @param {number} member
 * @param {Child} words
 * @param {string} question what Yes and No answer, for a screen reader
 */
export function answerRow(date, member, words, question) {
  const error = errorLine();
  const choice = (/** @type {boolean} */ coming) => {
    const isChosen = answerOf(date, member) === coming;
    const key = `${date.id.series} ${date.id.day} ${member} ${coming}`;
    const reply = () => send({ type: "reply", date: date.id, day: date.day, member, coming });
    const attributes = { "aria-pressed": String(isChosen), "data-key": key };
    return button(attributes, () => attempt(error, reply), coming ? "Yes" : "No");
  };
  const group = { class: "actions", role: "group", "aria-label": question };
  const choices = element("div", group, choice(true), choice(false));
  return element("div", { class: "answer" }, words, choices, error);
}

/**
 * @param {ClubView} view
 * @param {NextDate} date
 */
export function whoHasAnswered(view, { yes, no }) {
  const names = (/** @type {number[]} */ members) =>
    listed(members.map((id) => memberName(view, id)).sort((a, b) => a.localeCompare(b)));
  return [
    yes.length > 0 && paragraph(element("b", {}, "Coming: "), names(yes)),
    no.length > 0 && element("p", { class: "aside" }, "Not coming: ", names(no)),
  ];
}
