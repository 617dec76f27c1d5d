// Phones that ask to be taken for somebody on a list, at a night or in a club.

import { aside, button, element, lines, paragraph } from "../ui/dom.js";
import { attempt, errorLine } from "../ui/forms.js";

/** @import { Asking } from "../protocol/nights.js" */
/** @import { Child } from "../ui/dom.js" */

/**
 * What the phone shows while it waits.
 * @param {Asking} ask
 * @param {string} name
 * @param {...Child} more
 */
export function waitingNote({ id }, name, ...more) {
  return element(
    "div",
    { class: "note stack centred waiting" },
    paragraph(`Waiting for an organiser to say that you are ${name}. Your number is`),
    element("b", {}, String(id)),
    ...more,
  );
}

/**
 * What an organiser is asked.
 * @param {Asking[]} asks
 * @param {{id: number, name: string, has_phone: boolean}[]} people
 * @param {(command: {type: "answer", asks: number[], yes: boolean}) => unknown} send
 */
export function waitingPhones(asks, people, send) {
  if (asks.length === 0) return null;
  const error = errorLine();
  /**
   * @param {Asking[]} chosen
   * @param {boolean} yes
   */
  const answer = (chosen, yes) => () =>
    attempt(error, () => send({ type: "answer", asks: chosen.map(({ id }) => id), yes }));
  const cases = asks.map((ask) => {
    const person = people.find(({ id }) => id === ask.claimed);
    const isContested = asks.some((other) => other !== ask && other.claimed === ask.claimed);
    const doubt = isContested ? "another phone asks too" : person?.has_phone && "replaces a phone";
    return { ask, name: person?.name ?? "", doubt };
  });
  const rows = cases.map(({ ask, name, doubt }) => {
    const about = `${name}, number ${ask.id}`;
    const note = aside([`Number ${ask.id}`, doubt].filter(Boolean).join(" · "));
    return element(
      "div",
      { class: "spread entry" },
      lines(element("b", { dir: "auto" }, name), " ", note),
      button({ "aria-label": `No to ${about}` }, answer([ask], false), "No"),
      button({ "aria-label": `Yes to ${about}` }, answer([ask], true), "Yes"),
    );
  });
  const plain = cases.filter(({ doubt }) => !doubt).map(({ ask }) => ask);
  const many = plain.length === asks.length ? "all" : "the undisputed";
  return element(
    "section",
    { class: "notice stack asks" },
    element("h2", {}, asks.length === 1 ? "Is this their phone?" : "Are these their phones?"),
    aside("Each phone shows its number."),
    plain.length > 1 && button({}, answer(plain, true), `Yes to ${many} ${plain.length}`),
    element("div", { class: "asks-list" }, ...rows),
    error,
  );
}
