// The big screen. It moves from slide to slide by itself, so nobody needs to touch it.

import { byId, replaceIfChanged, setText } from "../../ui/dom.js";
import { loadPlayer } from "../../ui/player.js";
import { keepAwake } from "../../ui/wake-lock.js";
import { fetchInvitation, followNight, latestView } from "../client.js";
import { drawClock } from "../clock.js";
import { currentRound, hasResults } from "../rounds.js";
import { roundName } from "../words.js";
import { sidebar } from "./sidebar.js";
import { slidesFor } from "./slides.js";

/** @import { Invitation } from "../../protocol/http.js" */
/** @import { NightView } from "../../protocol/nights.js" */

const SLIDE_MS = 9_000;
/** For this long a new round shows nothing but its seating. */
const FINDING_SEATS_MS = 180_000;
/** The sizes of text to try, in rem. On this page the rem grows with the screen. */
const TEXT_SIZES = { largest: 1.8, smallest: 0.55, step: 0.05 };

/** @type {Invitation | undefined} */
let invitation;
let slidesShown = 0;
let timer = 0;
/** When this changes, the slides start again from the first. */
let stageOnShow = "";
/** A browser makes no sound until somebody has touched the page. */
let isTouched = false;

function draw() {
  const view = latestView();
  const round = currentRound(view);
  const slides = slidesFor(view, slidesShown * SLIDE_MS < FINDING_SEATS_MS);
  const { heading, page, build, isWide } = slides[slidesShown % slides.length];
  const progress = { gathering: "Welcome", playing: round && roundName(view, round), over: "" };
  document.title = `${view.options.title} · Big screen`;
  setText(byId("title"), view.options.title);
  setText(byId("round"), progress[view.state] ?? "");
  drawClock(view);
  const hasBell = view.state !== "over" && Boolean(view.options.minutes || round?.clock);
  byId("allow-bell").hidden = isTouched || !hasBell;
  setText(byId("heading"), heading);
  setText(byId("page"), page ?? "");
  const beside = isWide ? [] : sidebar(view, invitation);
  byId("sidebar").hidden = beside.length === 0;
  replaceIfChanged(byId("sidebar"), beside);
  replaceIfChanged(byId("slide"), build());
  fitText();
}

/** Makes the text of the sidebar, and of the slide, as large as will fit. */
function fitText() {
  const { largest, smallest, step } = TEXT_SIZES;
  for (const box of [byId("sidebar"), byId("slide")]) {
    for (let size = largest; size >= smallest; size -= step) {
      box.style.setProperty("--fitted", `${size}rem`);
      if (box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth) break;
    }
  }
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
addEventListener("resize", fitText);
keepAwake();
loadPlayer().catch(() => {});
addEventListener("click", () => {
  isTouched = true;
  byId("allow-bell").hidden = true;
});
