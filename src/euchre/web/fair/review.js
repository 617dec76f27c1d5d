// Fetches a game's proof, and checks it.

import { request } from "../ui/api.js";
import { audit } from "./audit.js";
import { recall } from "./storage.js";

/** @import { Review } from "./types.js" */

const VERSION = 1;

/**
 * @param {string} table
 * @param {number} game
 * @returns {Promise<Review>} a failure is an Error whose message can be shown
 */
export async function review(table, game) {
  const proof = await request("GET", `api/tables/${encodeURIComponent(table)}/games/${game}/proof`);
  if (proof.version !== VERSION) throw new Error("This page is too old to read it. Please reload.");
  try {
    return { proof, ...audit(proof, recall(table, game)) };
  } catch {
    const say = "The server's proof is garbled, so it proves nothing.";
    const faults = [{ kind: "garbled", hand: null, say }];
    return { proof, faults, deals: [], own: "none", strangers: [] };
  }
}
