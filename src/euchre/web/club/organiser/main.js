// A club's page for its organisers: the next step at the top, and the rest in sections below it.

import { waitingPhones } from "../../night/asks.js";
import { drawFrame, setUpFrame } from "../../night/organiser/frame.js";
import { messageOf } from "../../ui/api.js";
import { buttonLink, byId, fill, paragraph, setText } from "../../ui/dom.js";
import { errorLine } from "../../ui/forms.js";
import { clubCode, followClub, send } from "../client.js";
import { clubFacts } from "../words.js";
import { drawDates } from "./dates.js";
import { sendKey } from "./key.js";
import { drawMembers } from "./members.js";
import { drawNextStep } from "./next-step.js";
import { drawNights } from "./nights.js";
import { drawOrganisers } from "./organisers.js";
import { drawSeasons } from "./seasons.js";
import { drawSettings } from "./settings.js";

/** @import { ClubView } from "../../protocol/clubs.js" */

const NOT_AN_ORGANISER =
  "This page is for the club’s organisers. If you are one, open the whole of your private link, " +
  "with the part after the #, or ask another organiser for a new one.";

/** Why this browser's link was not accepted, if it was not. */
let keyError = "";

/** @param {ClubView} view */
function draw(view) {
  document.title = `${view.name} · Organiser`;
  setText(byId("title"), view.name);
  setText(byId("subtitle"), clubFacts(view));
  const refusal = () => [
    errorLine(keyError),
    paragraph(NOT_AN_ORGANISER),
    buttonLink(`c/${clubCode}`, "Go to the members’ page"),
  ];
  drawFrame("club", view.you.organiser !== null, () => drawSections(view), refusal);
}

/** @param {ClubView} view */
function drawSections(view) {
  drawNextStep(view);
  fill(byId("asks"), view.asks, () => [waitingPhones(view.asks, view.members, send)]);
  drawMembers(view);
  drawDates(view);
  drawSeasons(view);
  drawNights(view);
  drawOrganisers(view);
  drawSettings(view);
}

setUpFrame({ href: `c/${clubCode}`, place: "the club" });
sendKey()
  .catch((error) => {
    keyError = messageOf(error);
  })
  .then(() => followClub(draw));
