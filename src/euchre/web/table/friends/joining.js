// How a visitor gets a seat: by giving a name, or by saying which of the absent players they are.
// During a game this is in the watcher's panel, which takes the place of a hand of cards.

import { all, button, byId, element, fill, paragraph } from "../../ui/dom.js";
import { isolated } from "../../ui/words.js";
import { send } from "../session.js";
import { state, update } from "../state.js";
import { briefInvitation } from "./invitation.js";
import { ask, canTake, hostName, memberOf, OFFLINE } from "./members.js";
import { goTo, nameForm } from "./start.js";

/** @import { View } from "../../protocol/table.js" */

/** What this visitor has chosen, which the server has no need to know. */
const visitor = {
  isWatching: false,
  hasJustJoined: false,
  /** @type {number | null} the member whose name they have typed, until they say who they are */
  namesake: null,
  /** @type {number | null} the member who they have said that they are not */
  denied: null,
};

/** @param {string} name */
function join(name) {
  const { view } = state;
  const namesake = view?.members.find((each) => !each.removed && isSameName(each.name, name));
  // The name of somebody who is away is a claim, which needs no question here if the host gets one.
  if (view && namesake && (!namesake.away || !isAnybodyToAsk(view))) {
    choose({ namesake: namesake.id, denied: null });
    all("button", alternatives)[0]?.focus();
    return;
  }
  if (!send({ type: "join", name })) throw new Error(OFFLINE);
  choose({ hasJustJoined: true, denied: null });
}

/**
 * @param {string} one
 * @param {string} other
 */
function isSameName(one, other) {
  const [first, second] = [one, other].map((name) => name.normalize().replace(/\s+/g, " "));
  return first.toLowerCase() === second.toLowerCase();
}

/** @param {View} view */
function isAnybodyToAsk({ members, me }) {
  return members.some(({ id, away, removed }) => id !== me && !away && !removed);
}

/** @param {Partial<typeof visitor>} changes */
function choose(changes) {
  Object.assign(visitor, changes);
  update({});
}

const form = nameForm(join, goTo);
const alternatives = element("div", { class: "cluster centred other-choices" });

export const isAskingForName = () => !form.hidden;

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
  if (view.me !== null) visitor.namesake = visitor.denied = null;
  const question = pendingClaim(view) ?? isThisYou(view);
  const mayClaim = view.you === null && !visitor.isWatching && view.kind === "friends";
  const absent = view.members
    .filter(({ away, seat, reserved }) => mayClaim && away && (seat ?? reserved) !== null)
    .map(({ id, name }) => ({ id, name }));
  const denied = memberOf(view, visitor.denied)?.name;
  form.hidden = !view.can.join || visitor.isWatching || Boolean(question);
  const facts = [question, absent, denied, view.can.join, visitor.isWatching];
  fill(alternatives, facts, () => {
    if (question) {
      const look = question.isOpen ? "question" : "";
      return [element("p", { class: look, role: "alert" }, question.words), ...answers(question)];
    }
    if (denied && !form.hidden) {
      const advice = `Add to your name, so that nobody takes you for ${isolated(denied)}.`;
      return [paragraph(advice), watchToggle()];
    }
    return [...absent.map((each) => claimButton(each)), view.can.join && watchToggle()];
  });
  joinForm.hidden = !alternatives.hasChildNodes();
}

/** @typedef {{words: string, id: number, name: string, isOpen: boolean}} Question */

/**
 * @param {View} view
 * @returns {Question | undefined} what this browser's claim is waiting for
 */
function pendingClaim(view) {
  const claimed = memberOf(view, view.claims.find(({ mine }) => mine)?.member ?? null);
  if (!claimed) return undefined;
  const { id, name } = claimed;
  const who = isolated(name);
  /** @param {string} words */
  const waiting = (words) => ({ words, id, name, isOpen: false });
  if (!claimed.away) return waiting(`Now say yes on the other device, where you are ${who}.`);
  if (!isAnybodyToAsk(view)) return { ...waiting("Nobody is left to ask."), isOpen: true };
  const host = memberOf(view, view.host)?.away ? "a stand-in host" : isolated(hostName(view));
  return waiting(`Waiting for ${host} to agree that you are ${who}.`);
}

/**
 * @param {View} view
 * @returns {Question | undefined}
 */
function isThisYou(view) {
  const ouster = view.me === null && view.ousted_by !== visitor.denied ? view.ousted_by : null;
  const member = memberOf(view, visitor.namesake ?? ouster);
  if (!member) return undefined;
  const { id, name, away } = member;
  const where = away ? "has played at this table before" : "is here already, on another device";
  return { words: `Is this you? ${isolated(name)} ${where}.`, id, name, isOpen: true };
}

/** @param {Question} question */
function answers(question) {
  if (!question.isOpen) {
    return [button({ class: "link-button" }, () => ask({ type: "claim", member: null }), "Cancel")];
  }
  function deny() {
    ask({ type: "claim", member: null });
    choose({ namesake: null, denied: question.id });
    all("input", form)[0].focus();
  }
  return [claimButton(question, "button primary"), button({}, deny, "No")];
}

/** @param {{id: number, name: string}} member */
function claimButton({ id, name }, look = "button") {
  const label = element("span", { class: "name" }, `I am ${isolated(name)}`);
  function claim() {
    visitor.namesake = null;
    ask({ type: "claim", member: id });
  }
  return button({ class: look, "data-key": `claim ${id}` }, claim, label);
}

function watchToggle() {
  const toggle = () => choose({ isWatching: !visitor.isWatching });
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
