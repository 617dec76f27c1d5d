// A line in the breakdown: who is ready for the next hand or, after a game, the evening's tally.

import { nameOf } from "../seating.js";
import { all, byId, element, fill, srOnly } from "../ui/dom.js";

/** @import { View } from "../protocol.js" */

const company = element("p", { id: "company" });

/** @param {View} view */
export function drawCompany(view) {
  const [onward] = all(".onward", byId("breakdown"));
  if (!onward || !view.game) return;
  if (!company.isConnected) onward.before(company);
  company.classList.toggle("wrapped", view.game.over);
  if (!view.game.over) drawReadiness(view);
  else if (view.night) fill(company, null, () => []);
  else drawTally(view);
}

/** @param {View} view */
function drawReadiness(view) {
  const people = view.seats.flatMap(({ member, ready, away }, seat) =>
    member === null || away ? [] : [{ name: nameOf(view, seat), ready }],
  );
  fill(company, people, () =>
    people.map(({ name, ready }) =>
      element(
        "span",
        { class: ready ? "chip ready" : "chip unready" },
        element("bdi", { class: "name" }, name),
        srOnly(ready ? " ready. " : " not ready. "),
      ),
    ),
  );
}

/** @param {View} view */
function drawTally(view) {
  const players = view.members
    .filter(({ games }) => games > 0)
    .map(({ id, name, wins }) => ({ name: id === view.me ? "You" : name, wins }))
    .sort((one, other) => other.wins - one.wins);
  fill(company, players, () => [
    element("span", {}, "Games won "),
    ...players.map(({ name, wins }) =>
      element(
        "span",
        { class: "chip" },
        element("bdi", { class: "name" }, name),
        element("b", {}, ` ${wins} `),
      ),
    ),
  ]);
}
