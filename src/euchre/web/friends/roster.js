// Everyone who has joined, with the evening's tally, and what the host can do about each.

import { likeness } from "../draw/seats.js";
import { state } from "../state.js";
import { closeDialog, showDialog } from "../ui/dialog.js";
import { button, element, fill, srOnly } from "../ui/dom.js";
import { isolated } from "../ui/words.js";
import { ask, isHost, memberOf } from "./members.js";

/** @import { ClientMessage, Member, View } from "../protocol.js" */

const list = element("ul", { class: "roster" });

export const roster = element("section", {}, element("h3", {}, "People"), list);

/** @param {View} view */
export function drawRoster(view) {
  fill(list, [view.members, view.me, view.host], () =>
    view.members.map((member) => {
      const { id, name } = member;
      const arrange = () => showArrange(id);
      return element(
        "li",
        {},
        likeness({ name, portrait: null }),
        element("p", {}, element("bdi", { class: "name" }, name), " ", standing(view, member)),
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
function standing(view, { id, seat, reserved, away, removed, wins, games }) {
  const unseated = reserved === null ? "Watching" : "Plays from the next deal";
  const facts = [
    id === view.me && "You",
    id === view.host && "Host",
    removed ? "Removed" : seat === null && !away && unseated,
    away && "Away",
    games > 0 && `Won ${wins} of ${games}`,
  ];
  return element("span", {}, facts.filter(Boolean).join(" · ") || "Seated");
}

/** @param {number} id */
function showArrange(id) {
  const { view } = state;
  const member = view && memberOf(view, id);
  if (!view || !member) return;
  /**
   * @param {string} label
   * @param {ClientMessage} message
   */
  const choice = (label, message) =>
    button(
      {},
      () => {
        ask(message);
        closeDialog();
      },
      label,
    );
  const moves = view.seats.map(({ name }, seat) => {
    const verb = member.seat === null ? "Take the place of" : "Change places with";
    const label = `${verb} ${isolated(name)}`;
    return seat !== member.seat && choice(label, { type: "move", member: id, seat });
  });
  const isOther = id !== view.me;
  const choices = element(
    "div",
    { class: "stack" },
    ...(view.can.arrange ? moves : [element("p", {}, "People can be moved between hands.")]),
    isOther && !member.removed && choice("Make host", { type: "make_host", member: id }),
    isOther && !member.removed && choice("Remove from the table", { type: "remove", member: id }),
  );
  showDialog({ name: "arrange", title: member.name, body: [choices] });
}
