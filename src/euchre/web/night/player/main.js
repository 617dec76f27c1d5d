// A player's page: where to sit and with whom, the table's score, and the standings.

import { byId, setText } from "../../ui/dom.js";
import { follow, nightCode } from "../client.js";
import { LINK_WORDS, nameOf } from "../words.js";
import { drawDoor } from "./door.js";
import { drawMore, drawStandings } from "./more.js";
import { drawNow } from "./now.js";
import { goToLiveTable } from "./online.js";
import { placeOf } from "./place.js";
import { drawScore } from "./score.js";

/** @import { NightView } from "../protocol.js" */

/** @param {NightView} view */
function draw(view) {
  const place = placeOf(view);
  const { player } = view.you;
  document.title = `${view.options.title} · Sugarbush Euchre`;
  setText(byId("title"), view.options.title);
  setText(byId("you"), player === null ? "" : `You are ${nameOf(view, player)}`);
  drawDoor(view);
  drawNow(view, place);
  drawScore(view, place);
  drawStandings(view);
  drawMore(view);
  if (place) goToLiveTable(place.table);
}

/**
 * A double tap is one hand, not two, and must not press whatever the first tap brought up.
 * @param {MouseEvent} event
 */
function ignoreSecondTap(event) {
  const pressed = event.target instanceof Element && event.target.closest("button");
  if (event.detail < 2 || !pressed || pressed.closest(".counter")) return;
  event.stopPropagation();
  event.preventDefault();
}

document.addEventListener("click", ignoreSecondTap, { capture: true });
follow(nightCode(), draw, (link) => setText(byId("link"), LINK_WORDS[link]));
