// A set of rules in words, from the server's catalogue.

import { element } from "../ui/dom.js";

/** @import { Catalogue, Rules } from "../protocol.js" */

/**
 * Whether `other` has every value that `one` has.
 * @param {Rules} one
 * @param {Rules} other
 */
export function sameRules(one, other) {
  return Object.keys(one).every((key) => (one[key] ?? null) === (other[key] ?? null));
}

/**
 * @param {Catalogue} catalogue
 * @param {Rules} rules
 * @returns {{name: string, sentence: string}[]}
 */
export function inForce({ house_rules, decks }, rules) {
  return [
    ...house_rules.filter(({ key, on }) => rules[key] === on),
    ...decks.slice(1).filter(({ lowest_rank }) => rules.lowest_rank === lowest_rank),
  ];
}

/**
 * @param {Catalogue} catalogue
 * @param {Rules} rules a night's have no target, and then no length is given
 */
export function summary(catalogue, rules) {
  const names = inForce(catalogue, rules).map(({ name }) => name);
  const length = rules.hands ? `Game of ${rules.hands} hands` : `Game to ${rules.target}`;
  return [...(rules.target ? [length] : []), ...(names.length ? names : ["No house rules"])].join(
    " · ",
  );
}

/**
 * A paragraph for each house rule in force.
 * @param {Catalogue} catalogue
 * @param {Rules} rules
 */
export function explained(catalogue, rules) {
  const paragraphs = inForce(catalogue, rules).map(({ name, sentence }) =>
    element("p", {}, element("b", {}, `${name}. `), sentence),
  );
  return paragraphs.length ? paragraphs : [element("p", {}, "No house rules.")];
}
