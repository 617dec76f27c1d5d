// Taking a player to their live table when an online round starts.

/** @import { NightTable } from "../protocol.js" */

const KEY = "euchre.night-table";

/**
 * Once for each table, so that someone who comes back to see the standings may stay.
 * @param {NightTable} table
 */
export function goToLiveTable({ address, state }) {
  if (!address || state !== "playing") return;
  try {
    if (sessionStorage.getItem(KEY) === address) return;
    sessionStorage.setItem(KEY, address);
  } catch {
    // With no memory it would trap them at the table, and the page has a button that leads there.
    return;
  }
  location.assign(new URL(address, document.baseURI));
}
