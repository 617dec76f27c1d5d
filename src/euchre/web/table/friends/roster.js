// The people at a table: the list of everyone who has joined, what the host can do about each of
// them, and the line in the breakdown that says who is ready.

import { portrait } from "../../board/board.js";
import { closingButton, showConfirmation, showDialog } from "../../ui/dialog.js";
import {
  all,
  aside,
  button,
  byId,
  element,
  fill,
  lines,
  nameTag,
  paragraph,
  srOnly,
} from "../../ui/dom.js";
import { isolated } from "../../ui/words.js";
import { tableAnswer } from "../dialogs/changes.js";
import { send } from "../session.js";
import { nameOf, state } from "../state.js";
import { ask, isHost, memberOf } from "./members.js";

/** @import { ClientMessage, Member, View } from "../../protocol/table.js" */

const list = element("ul", { class: "stack roster" });

export const roster = element("section", { class: "stack" }, element("h3", {}, "People"), list);

/** @param {View} view */
export function drawRoster(view) {
  fill(list, [view.members, view.me, view.host, view.lobby], () =>
    view.members.map((member) => {
      const { id, name } = member;
      const arrange = () => showArrange(id);
      return element(
        "li",
        { class: "spread" },
        portrait(name),
        lines(nameTag(name), " ", describe(view, member)),
        isHost(view) &&
          button({ "data-key": `arrange ${id}` }, arrange, "Arrange", srOnly(` ${name}`)),
      );
    }),
  );
}

/**
 * @param {View} view
 * @param {Member} member
 */
function describe(view, { id, seat, reserved, away, removed, wins, games }) {
  const unseated = reserved === null ? "Watching" : "Plays from the next deal";
  const facts = [
    id === view.me && "You",
    id === view.host && "Host",
    removed ? "Removed" : seat === null && !away && unseated,
    away && "Away",
    // Once the evening is over, only the all-time tally matters.
    games > 0 && !(view.lobby && view.game) && `Won ${wins} of ${games}`,
  ];
  return aside(facts.filter(Boolean).join(" · ") || "Seated");
}

/** @param {number} id */
function showArrange(id) {
  const { view } = state;
  const member = view && memberOf(view, id);
  if (!view || !member) return;
  /** @type {(label: string, message: ClientMessage) => HTMLElement} */
  const choice = (label, message) => closingButton({}, () => ask(message), label);
  const verb = member.seat === null ? "Take the place of" : "Change places with";
  const moves = view.seats.map(
    ({ name }, seat) =>
      seat !== member.seat &&
      choice(`${verb} ${isolated(name)}`, { type: "move", member: id, seat }),
  );
  const isOther = id !== view.me && !member.removed;
  const body = [
    ...(view.can.arrange ? moves : [paragraph("People can be moved between hands.")]),
    isOther && button({}, () => confirmNewHost(member), "Make host"),
    isOther && button({}, () => confirmRemoval(member), "Remove from the table"),
  ];
  showDialog({ name: "arrange", title: member.name, body });
}

/** @param {Member} member */
function confirmNewHost({ id, name }) {
  const title = `Make ${isolated(name)} the host?`;
  const consequences = [
    "They then choose the rules and the seats, and only they can hand it back.",
  ];
  showConfirmation({ title, consequences, confirm: "Make host", cancel: "Stay host" }, () =>
    tableAnswer(send({ type: "make_host", member: id })),
  );
}

/** @param {Member} member */
function confirmRemoval({ id, name }) {
  const title = `Remove ${isolated(name)}?`;
  const consequences = ["They can only watch, until you seat them again between hands."];
  const answers = { confirm: "Remove from the table", cancel: "Let them stay" };
  showConfirmation({ title, consequences, ...answers, look: "danger" }, () =>
    tableAnswer(send({ type: "remove", member: id })),
  );
}

// The breakdown says who is ready for the next hand or, after a game, how many each has won.

const readiness = element("p", { id: "readiness", class: "aside cluster centred" });

/** @param {View} view */
export function drawReadiness(view) {
  // It goes above the moments of a finished game, and otherwise above the buttons.
  const [following] = all(".moments, .next-steps", byId("breakdown"));
  if (!following || !view.game) return;
  if (!readiness.isConnected) following.before(readiness);
  readiness.classList.toggle("one-line", !view.game.over);
  if (!view.game.over) drawWhoIsReady(view);
  else if (view.kind === "night") fill(readiness, null, () => []);
  else drawGamesWon(view);
}

/** @param {View} view */
function drawWhoIsReady(view) {
  const people = view.seats.flatMap(({ member, ready, away }, seat) =>
    member === null || away ? [] : [{ name: nameOf(view, seat), ready }],
  );
  fill(readiness, people, () =>
    people.map(({ name, ready }) =>
      chip(name, ready ? "ready" : "unready", srOnly(ready ? " ready. " : " not ready. ")),
    ),
  );
}

/** @param {View} view */
function drawGamesWon(view) {
  const players = view.members
    .filter(({ games }) => games > 0)
    .map(({ id, name, wins }) => ({ name: id === view.me ? "You" : name, wins }))
    .sort((one, other) => other.wins - one.wins);
  fill(readiness, players, () => [
    element("span", {}, "Games won "),
    ...players.map(({ name, wins }) => chip(name, "", element("b", {}, ` ${wins} `))),
  ]);
}

/**
 * @param {string} name
 * @param {string} look
 * @param {HTMLElement} note
 */
function chip(name, look, note) {
  return element("span", { class: `tag chip ${look}` }, nameTag(name), note);
}
