// How a visitor gets a seat: by giving a name, or by saying which of the absent players they are.
// During a game this is in the watcher's panel, which takes the place of a hand of cards.

import { button, byId, element, fill, paragraph } from "../../ui/dom.js";
import { isolated } from "../../ui/words.js";
import { send } from "../session.js";
import { update } from "../state.js";
import { briefInvitation } from "./invitation.js";
import { ask, canTake, hostName, memberOf, OFFLINE } from "./members.js";
import { goTo, nameForm } from "./start.js";

/** @import { View } from "../../protocol/table.js" */

const HOST_AWAY =
  "Waiting for a new host. If nobody else is here, cancel and join under another name.";

/** What this visitor has chosen, which the server has no need to know. */
export const visitor = { isWatching: false, hasJustJoined: false };

/** @param {string} name */
function join(name) {
  if (!send({ type: "join", name })) throw new Error(OFFLINE);
  visitor.hasJustJoined = true;
}

const form = nameForm("Join", join, goTo);
const alternatives = element("div", { class: "cluster centred other-choices" });

export const joinForm = element("div", { class: "stack" }, form, alternatives);

const watcherStatus = element("div", { class: "cluster centred other-choices" });
const watcherPanel = element("section", {
  id: "watching",
  class: "stack framed",
  "aria-label": "Watching",
  hidden: "",
});
byId("hand").before(watcherPanel);

/** @param {View} view */
export function drawJoining(view) {
  drawJoinForm(view);
  drawWatcherPanel(view);
}

/** @param {View} view */
function drawJoinForm(view) {
  const claimed = memberOf(view, view.claims.find(({ mine }) => mine)?.member ?? null);
  const mayClaim = view.you === null && !visitor.isWatching && view.kind === "friends";
  const absent = view.members
    .filter(({ away, seat, reserved }) => mayClaim && away && (seat ?? reserved) !== null)
    .map(({ id, name }) => ({ id, name }));
  const host = memberOf(view, view.host)?.away ? null : hostName(view);
  form.hidden = !view.can.join || visitor.isWatching || Boolean(claimed);
  fill(alternatives, [claimed?.name, host, absent, view.can.join, visitor.isWatching], () =>
    claimed
      ? pendingClaim(host, claimed.name)
      : [...absent.map(claimButton), view.can.join && watchToggle()],
  );
  joinForm.hidden = !alternatives.hasChildNodes();
}

/** @param {{id: number, name: string}} member */
function claimButton({ id, name }) {
  const label = element("span", { class: "name" }, `I am ${isolated(name)}`);
  return button({ "data-key": `claim ${id}` }, () => ask({ type: "claim", member: id }), label);
}

/**
 * @param {string | null} host null while the host is away
 * @param {string} name
 */
function pendingClaim(host, name) {
  const words = host
    ? `Waiting for ${isolated(host)} to agree that you are ${isolated(name)}.`
    : HOST_AWAY;
  return [
    paragraph(words),
    button({ class: "link-button" }, () => ask({ type: "claim", member: null }), "Cancel"),
  ];
}

function watchToggle() {
  const toggle = () => {
    visitor.isWatching = !visitor.isWatching;
    update({});
  };
  return visitor.isWatching
    ? button({ "data-key": "watch" }, toggle, "I want to play")
    : button({ "data-key": "watch", class: "link-button" }, toggle, "Just watch");
}

/** @param {View} view */
function drawWatcherPanel(view) {
  if (view.you !== null && !view.hand?.result) visitor.hasJustJoined = false;
  const isNew = visitor.hasJustJoined && view.me !== null;
  const isOpen = Boolean(view.game) && (view.you === null || isNew);
  watcherPanel.hidden = !isOpen;
  byId("camp").classList.toggle("watching", isOpen);
  fill(watcherPanel, [isOpen, isNew], () =>
    isOpen ? [watcherStatus, isNew && briefInvitation, joinForm] : [],
  );

  const words = describeWatcher(view);
  const wantsSeat = view.you === null && memberOf(view, view.me)?.reserved === null;
  const seat = view.seats.findIndex((_, each) => wantsSeat && canTake(view, each));
  const name = view.seats[seat]?.name;
  fill(watcherStatus, [words, seat, name], () => [
    words && paragraph(words),
    seat >= 0 &&
      button({ class: "button primary" }, () => ask({ type: "sit", seat }), `Take ${name}’s seat`),
  ]);
}

/** @param {View} view */
function describeWatcher(view) {
  const me = memberOf(view, view.me);
  if (!me) return visitor.isWatching || view.kind === "night" ? "You are watching." : "";
  if (me.seat !== null) return "";
  if (me.removed) return "The host has given your seat to a computer player. You can still watch.";
  if (me.reserved === null) return "You are watching.";
  return `You take ${isolated(view.seats[me.reserved].name)}’s seat at the next deal.`;
}
