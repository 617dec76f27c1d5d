// The page's address holds everything that has been tapped in. The server reads it.

/** @import { Account } from "./types.js" */

/**
 * @param {Account} account
 * @param {string} [edit]
 */
export function queryFor({ hand, up, dealer, score, rules, actions }, edit) {
  const values = {
    hand: hand.join(","),
    up,
    dealer,
    score: score.some(Boolean) ? score.join("-") : null,
    ...rules,
    actions: actions.join(","),
    edit,
  };
  const given = Object.entries(values).filter(([, value]) => (value ?? "") !== "");
  const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)]));
  return `?${query}`.replaceAll("%2C", ",");
}

export function stepBeingEdited() {
  return new URLSearchParams(location.search).get("edit") ?? undefined;
}
