// What a visitor is asked: a name to join by, or which of the people who are away they are.

import { update } from "../state.js";
import { send } from "../table.js";
import { button, element, fill } from "../ui/dom.js";
import { isolated } from "../ui/words.js";
import { nameForm } from "./forms.js";
import { ask, hostName, memberOf, OFFLINE } from "./members.js";

/** @import { View } from "../protocol.js" */

const HOST_AWAY =
  "Waiting for a new host. If nobody else is here, cancel and join under another name.";

/** What this visitor has chosen, which the server has no need to know. */
export const visit = { watching: false, justJoined: false };

const form = nameForm((name) => {
  if (!send({ type: "join", name })) throw new Error(OFFLINE);
  visit.justJoined = true;
});
const others = element("div", { class: "asides" });

export const door = element("div", { class: "door" }, form, others);

/** @param {View} view */
export function drawDoor(view) {
  const claimed = memberOf(view, view.claims.find(({ mine }) => mine)?.member ?? null);
  const mayClaim = view.you === null && !visit.watching && !view.night;
  const away = view.members.filter(
    (each) => mayClaim && each.away && (each.seat ?? each.reserved) !== null,
  );
  const names = away.map(({ id, name }) => ({ id, name }));
  const host = memberOf(view, view.host)?.away ? null : hostName(view);
  form.hidden = !view.can.join || visit.watching || Boolean(claimed);
  fill(others, [claimed?.name, host, names, view.can.join, visit.watching], () => {
    if (claimed) return waitingFor(host, claimed.name);
    return [...names.map(claimButton), view.can.join && watchToggle()];
  });
  door.hidden = !others.hasChildNodes();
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
function waitingFor(host, name) {
  const words = host
    ? `Waiting for ${isolated(host)} to agree that you are ${isolated(name)}.`
    : HOST_AWAY;
  return [
    element("p", {}, words),
    button({ class: "link-button" }, () => ask({ type: "claim", member: null }), "Cancel"),
  ];
}

function watchToggle() {
  const toggle = () => {
    visit.watching = !visit.watching;
    update({});
  };
  const [look, label] = visit.watching
    ? ["button", "I want to play"]
    : ["link-button", "Just watch"];
  return button({ class: look, "data-key": "watch" }, toggle, label);
}
