// The season that the big screen or the printing page is of, which its address may name.

import { request } from "../ui/api.js";
import { clubCode } from "./client.js";
import { presentSeason } from "./words.js";

/** @import { ClubView, SeasonView } from "../protocol/clubs.js" */

/**
 * `?season=0` is the first. Without it, or if that season has been undone, it is the present one.
 * @param {ClubView} view
 * @returns {Promise<SeasonView>}
 */
export async function chosenSeason(view) {
  const named = new URLSearchParams(location.search).get("season");
  const past = view.seasons.slice(0, -1).find(({ number }) => String(number) === named);
  if (past) return request("GET", `api/clubs/${clubCode}/seasons/${past.number}`);
  return { season: presentSeason(view), standings: view.standings, nights: view.nights };
}
