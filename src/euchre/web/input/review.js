// Leaves the table for a review of its game.

import { request } from "../ui/api.js";
import { refuse } from "./moves.js";

/**
 * @param {string} table a table's code
 * @param {string} fragment where in the review to begin
 */
export async function openReview(table, fragment) {
  try {
    const { review } = await request("POST", `api/tables/${table}/reviews`, { game: null });
    location.assign(new URL(`review/${review}${fragment}`, document.baseURI));
  } catch (error) {
    refuse(/** @type {Error} */ (error).message);
  }
}
