// A club's page for its organisers: the next step at the top, and the rest in sections below it.

import { waitingPhones } from "../../night/asks.js";
import { messageOf } from "../../ui/api.js";
import { onDialogToggle } from "../../ui/dialog.js";
import { all, buttonLink, byId, fill, keepingFocus, paragraph, setText } from "../../ui/dom.js";
import { errorLine } from "../../ui/forms.js";
import { siteHeader } from "../../ui/header.js";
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

const headline = () => byId("headline");
/** Why this browser's link was not accepted, if it was not. */
let refusal = "";

/** @param {ClubView} view */
function draw(view) {
  const isOrganiser = view.you.organiser !== null;
  document.title = `${view.name} · Organiser`;
  setText(byId("title"), view.name);
  setText(byId("subtitle"), clubFacts(view));
  byId("club").hidden = !isOrganiser;
  const wayOut = () => buttonLink(`c/${clubCode}`, "Go to the members’ page");
  fill(byId("refusal"), isOrganiser, () =>
    isOrganiser ? [] : [errorLine(refusal), paragraph(NOT_AN_ORGANISER), wayOut()],
  );
  if (!isOrganiser) return;
  keepingFocus(headline, () => {
    drawNextStep(view);
    fill(byId("asks"), view.asks, () => [waitingPhones(view.asks, view.members, send)]);
    drawMembers(view);
    drawDates(view);
    drawSeasons(view);
    drawNights(view);
    drawOrganisers(view);
    drawSettings(view);
  });
}

siteHeader({ href: `c/${clubCode}`, place: "the club" });
// The control that opened the dialog has often been redrawn by the time that it closes.
onDialogToggle((isOpen) => {
  if (!isOpen && all(":focus").length === 0) headline().focus({ preventScroll: true });
});
addEventListener("hashchange", () => location.reload());
sendKey()
  .catch((error) => {
    refusal = messageOf(error);
  })
  .then(() => followClub(draw));
