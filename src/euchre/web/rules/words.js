// A set of rules in words, from the server's catalogue.

import { element } from "../ui/dom.js";

/** @import { Catalogue, Rules } from "../protocol/table.js" */

/**
 * Whether `other` has every value that `one` has.
 * @param {Partial<Rules>} one
 * @param {Partial<Rules>} other
 */
export function sameRules(one, other) {
  const keys = /** @type {(keyof Rules)[]} */ (Object.keys(one));
  return keys.every((key) => (one[key] ?? null) === (other[key] ?? null));
}

/**
 * @param {Catalogue} catalogue
 * @param {Partial<Rules>} rules
 * @returns {{name: string, sentence: string}[]}
 */
function inForce({ house_rules, decks }, rules) {
  return [
    ...house_rules.filter(({ key, on }) => rules[key] === on),
    ...decks.slice(1).filter(({ lowest_rank }) => rules.lowest_rank === lowest_rank),
  ];
}

/**
 * @param {Catalogue} catalogue
 * @param {Partial<Rules>} rules if they have no target, as a night's do not, no length is given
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
 * @param {Partial<Rules>} rules
 */
export function explained(catalogue, rules) {
  const paragraphs = inForce(catalogue, rules).map(({ name, sentence }) =>
    element("p", {}, element("b", {}, `${name}. `), sentence),
  );
  return paragraphs.length ? paragraphs : [element("p", {}, "No house rules.")];
}
