// Who the reader is: a member whose phone is known, or one who is asking to be.

import { waitingNote } from "../../night/asks.js";
import { byName } from "../../night/words.js";
import { showConfirmation, showDialog } from "../../ui/dialog.js";
import { button, byId, element, fill, paragraph } from "../../ui/dom.js";
import { actionForm, dropdown, field } from "../../ui/forms.js";
import { keyInAddress, latestView, send } from "../client.js";
import { memberLink } from "../standings.js";
import { memberName } from "../words.js";

/** @import { ClubView } from "../../protocol/clubs.js" */

const PERSONAL_LINK = {
  title: "Is this your own phone?",
  consequences: ["This link is for one member, and works once. The club will know you here."],
  confirm: "Yes, remember me",
};

/** @param {ClubView} view */
export function drawYou(view) {
  const { you, asks, members } = view;
  const asking = you.organiser === null ? asks[0] : undefined;
  const member = asking?.claimed ?? you.member;
  const name = member === null ? "" : memberName(view, member);
  const mayAsk = members.some(({ retired }) => !retired);
  fill(byId("you"), [member, name, asking, mayAsk], () => {
    const ask = (/** @type {string} */ label) => button({ class: "link-button" }, showWho, label);
    if (asking) return [waitingNote(asking, name, ask("That is not me"))];
    if (member !== null) {
      const link = element("b", {}, memberLink(member, name));
      return [element("p", { class: "subtitle" }, "You are ", link)];
    }
    return [mayAsk && element("p", { class: "subtitle" }, ask("A member? Say who you are"))];
  });
}

export function showWho() {
  const members = byName(latestView().members.filter(({ retired }) => !retired));
  const options = [["", "Choose…"], ...members.map(({ id, name }) => [String(id), name])];
  const select = dropdown({ required: "" }, options, "");
  const claim = () => send({ type: "claim", member: Number(select.value) }).then(dialog.close);
  const body = [
    paragraph("Once an organiser has said yes, this phone is known at every night."),
    actionForm("That is me", claim, { fields: [field("Your name", select)] }),
  ];
  const dialog = showDialog({ title: "Who are you?", body });
}

/** The page asks first, so that a chat's preview of the link does not use it up. */
export function offerPersonalLink() {
  const key = keyInAddress();
  if (!key) return;
  showConfirmation(PERSONAL_LINK, async () => {
    await send({ type: "accept", key });
    history.replaceState(null, "", location.pathname);
  });
}
