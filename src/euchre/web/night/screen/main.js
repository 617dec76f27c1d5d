// The big screen. It moves from slide to slide by itself, so nobody needs to touch it.

import { byId, setText } from "../../ui/dom.js";
import { fetchInvitation, followNight, latestView } from "../client.js";
import { drawClock } from "../clock.js";
import { onDemand } from "../on-demand.js";
import { currentRound, hasResults } from "../rounds.js";
import { roundName } from "../words.js";
import { sidebar } from "./sidebar.js";
import { slidesFor } from "./slides.js";
import { prepareScreen, SLIDE_MS, showSlide } from "./slideshow.js";

/** @import { Invitation } from "../../protocol/http.js" */
/** @import { NightView } from "../../protocol/nights.js" */

/** For this long a new round shows nothing but its seating. */
const FINDING_SEATS_MS = 180_000;

/** @type {Invitation | undefined} */
let invitation;
let slidesShown = 0;
let timer = 0;
/** When this changes, the slides start again from the first. */
let stageOnShow = "";
/** A browser makes no sound until somebody has touched the page. */
let isTouched = false;

const playoffCode = onDemand(() => import("../playoffs/bracket.js"), draw);

function draw() {
  const view = latestView();
  const round = currentRound(view);
  const bracket = view.playoffs?.made ? playoffCode()?.bracket : undefined;
  const slides = slidesFor(view, slidesShown * SLIDE_MS < FINDING_SEATS_MS, bracket);
  const playing = round ? roundName(view, round) : "Playoffs";
  const progress = { gathering: "Welcome", playing, over: "" };
  document.title = `${view.options.title} · Big screen`;
  setText(byId("title"), view.options.title);
  setText(byId("round"), progress[view.state]);
  drawClock(view);
  const hasBell = view.state !== "over" && Boolean(view.options.minutes || round?.clock);
  byId("allow-bell").hidden = isTouched || !hasBell;
  showSlide(slides[slidesShown % slides.length], sidebar(view, invitation));
}

/** @param {NightView} view */
function receive(view) {
  const round = currentRound(view);
  const stage = [view.state, round?.number, round && hasResults(round)].join();
  if (stage !== stageOnShow) {
    stageOnShow = stage;
    slidesShown = 0;
    clearInterval(timer);
    timer = setInterval(showNextSlide, SLIDE_MS);
  }
  draw();
}

function showNextSlide() {
  slidesShown += 1;
  draw();
}

/** The screen does its job without the invitation, and asks again when it next connects. */
async function loadInvitation() {
  invitation = await fetchInvitation().catch(() => invitation);
  draw();
}

followNight(receive, loadInvitation);
prepareScreen();
addEventListener("click", () => {
  isTouched = true;
  byId("allow-bell").hidden = true;
});
