// The organiser's page: the next step at the top, and everything else folded away below it.

import { all, byId, fill, setText } from "../../ui/dom.js";
import { siteHeader } from "../../ui/header.js";
import { recall, remember } from "../../ui/player.js";
import { follow } from "../client.js";
import { lengthOfNight } from "../terms.js";
import { counted, LINK_WORDS } from "../words.js";
import { paragraph } from "./controls.js";
import { ask, code, pageLink, setView } from "./night.js";
import { PLAY } from "./options.js";
import { drawPlayers } from "./players.js";
import { drawSettings } from "./settings.js";
import { drawSharing } from "./sharing.js";
import { drawStep } from "./step.js";
import { drawRounds, drawStandings } from "./tables.js";

/** @import { NightView } from "../protocol.js" */

/** @param {NightView} view */
function draw(view) {
  const { options, players, you } = view;
  setView(view);
  document.title = `${options.title} · Organiser`;
  setText(byId("title"), options.title);
  byId("night").hidden = !you.organiser;
  fill(byId("refusal"), you.organiser, () => (you.organiser ? [] : notTheOrganiser()));
  if (!you.organiser) return;
  const playing = counted(players.filter(({ present }) => present).length, "player");
  const facts = [PLAY[options.play][0], playing, lengthOfNight(options)];
  setText(byId("terms"), facts.map((fact) => fact.replaceAll(" ", "\u00a0")).join("\u00a0· "));
  keepingFocus(() => {
    drawStep(view);
    drawRounds(view);
    drawPlayers(view);
    drawStandings(view);
    drawSharing(view);
    drawSettings(view);
  });
}

function notTheOrganiser() {
  return [
    paragraph(
      "This page is the organiser’s. If that is you, open the whole of your private link, " +
        "with the part after the #.",
    ),
    pageLink("", "Go to the players’ page"),
  ];
}

/**
 * A control that is rebuilt keeps its data-key. One that has done its job hands over to the headline.
 * @param {() => void} redraw
 */
function keepingFocus(redraw) {
  const [before] = all(":focus");
  redraw();
  if (!before || before.isConnected) return;
  const twin = all("[data-key]").find(({ dataset }) => dataset.key === before.dataset.key);
  (twin ?? byId("headline")).focus({ preventScroll: true });
}

/** The server then remembers this browser, so a failure here matters only on a first visit. */
async function presentKey() {
  const key = location.hash.match(/[\w-]+/)?.[0] ?? recall(`night ${code}`);
  if (!key) return;
  await ask({ type: "organise", key });
  remember(`night ${code}`, key);
}

siteHeader();
// The control that opened a dialog has often been redrawn by the time that it closes.
const keepFocusOnPage = () =>
  all(":focus").length || byId("headline").focus({ preventScroll: true });
addEventListener("close", keepFocusOnPage, { capture: true });
addEventListener("hashchange", () => location.reload());
await presentKey().catch((error) => setText(byId("link"), error.message));
follow(code, draw, (link) => setText(byId("link"), LINK_WORDS[link]));
