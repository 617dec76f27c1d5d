// A player's page: where to sit and with whom, the table's score, and the standings.

import { buttonGroup, buttonLink, byId, fill, setText } from "../../ui/dom.js";
import { keepSeat } from "../../ui/header.js";
import { loadPlayer } from "../../ui/player.js";
import { followNight, latestView } from "../client.js";
import { drawClock } from "../clock.js";
import { onDemand } from "../on-demand.js";
import { currentRound, placeOf } from "../rounds.js";
import { nameOf } from "../words.js";
import { drawJoin } from "./join.js";
import { drawResults } from "./results.js";
import { drawScore } from "./score.js";
import { drawStatus } from "./status.js";

/** @import { NightTable, NightView } from "../../protocol/nights.js" */

const LIVE_TABLE_KEY = "euchre.night-table";

const playoffCode = onDemand(
  () => import("../playoffs/player.js"),
  () => draw(latestView()),
);

/** @param {NightView} view */
function draw(view) {
  const { player } = view.you;
  const place = placeOf(currentRound(view), player);
  document.title = `${view.options.title} · Sugarbush Euchre`;
  setText(byId("title"), view.options.title);
  setText(byId("you"), player === null ? "" : `You are ${nameOf(player)}`);
  drawJoin(view);
  drawClock(view, place?.table.state === "playing" ? undefined : "The bell has rung");
  const { playoffs, players } = view;
  const code = playoffs?.made ? playoffCode() : undefined;
  drawStatus(view, place, code?.playoffStatus);
  fill(byId("bracket"), code ? [playoffs, players, player] : null, () =>
    code && playoffs ? code.bracketPart(view, playoffs) : [],
  );
  drawScore(view, place);
  drawResults(view);
  fill(byId("club"), view.club, () => [
    view.club && buttonGroup(buttonLink(`c/${view.club}`, "The club and its season")),
  ]);
  if (place) goToLiveTable(place.table);
}

/**
 * Takes the player to their online table, but only once, so that they can come back and stay here.
 * @param {NightTable} table
 */
function goToLiveTable({ address, state }) {
  if (!address || state !== "playing") return;
  try {
    if (sessionStorage.getItem(LIVE_TABLE_KEY) === address) return;
    sessionStorage.setItem(LIVE_TABLE_KEY, address);
  } catch {
    // Without storage they would be sent there every time, so the page's button has to do.
    return;
  }
  location.assign(address);
}

followNight(draw);
keepSeat();
// For larger text and the bell. The page reads well enough without it.
loadPlayer().catch(() => {});
