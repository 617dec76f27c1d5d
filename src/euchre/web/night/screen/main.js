// The big screen. It turns its own pages, and nobody needs to touch it.

import { byId, setText } from "../../ui/dom.js";
import { follow, nightCode } from "../client.js";
import { currentRound, hasResults, roundName } from "../rounds.js";
import { LINK_WORDS } from "../words.js";
import { fit, showFitted } from "./fit.js";
import { loadInvitation } from "./invitation.js";
import { rail } from "./rail.js";
import { slidesFor } from "./slides.js";

/** @import { NightView } from "../protocol.js" */

const SLIDE_MS = 9_000;
/** For this long a new round shows nothing but its seating. */
const FINDING_SEATS_MS = 180_000;

/** @type {NightView | undefined} */
let view;
let turns = 0;
let timer = 0;
let chapter = "";

function draw() {
  if (!view) return;
  const round = currentRound(view);
  const slides = slidesFor(view, turns * SLIDE_MS < FINDING_SEATS_MS);
  const { heading, page, build, isWide } = slides[turns % slides.length];
  const progress = { gathering: "Welcome", playing: round && roundName(view, round), over: "" };
  document.title = `${view.options.title} · Big screen`;
  setText(byId("title"), view.options.title);
  setText(byId("round"), progress[view.state] ?? "");
  setText(byId("heading"), heading);
  setText(byId("page"), page ?? "");
  const beside = isWide ? [] : rail(view);
  byId("rail").hidden = !beside.length;
  showFitted(byId("rail"), beside);
  showFitted(byId("stage"), build());
}

/** @param {NightView} latest */
function receive(latest) {
  view = latest;
  const round = currentRound(view);
  const now = [view.state, round?.number, round && hasResults(round)].join();
  if (now !== chapter) {
    chapter = now;
    turns = 0;
    clearInterval(timer);
    timer = setInterval(turnPage, SLIDE_MS);
  }
  draw();
}

function turnPage() {
  turns += 1;
  draw();
}

/** Browsers allow this only over HTTPS and on the server's own machine, while the page shows. */
function stayAwake() {
  navigator.wakeLock?.request().catch(() => {});
}

follow(nightCode(), receive, (link) => {
  setText(byId("link"), LINK_WORDS[link]);
  if (link === "online") loadInvitation(nightCode()).then(draw);
});
addEventListener("resize", () => [byId("rail"), byId("stage")].forEach(fit));
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
