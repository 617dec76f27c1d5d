// A game that waits for another day: putting it aside, and the card on the slab that takes it up.

import { closeDialog, showConfirmation } from "../../ui/dialog.js";
import { button, byId, element, fill, paragraph, setAvailable } from "../../ui/dom.js";
import { formatDay, isolated, listed } from "../../ui/words.js";
import { tableAnswer } from "../dialogs/changes.js";
import { send, sendGameCommand } from "../session.js";
import { state, update } from "../state.js";
import { ask } from "./members.js";

/** @import { Aside, View } from "../../protocol/table.js" */

const card = element("section", {
  id: "put-aside",
  class: "stack framed centred",
  "aria-labelledby": "put-aside-title",
  hidden: "",
});
const carryOn = button({ class: "button primary" }, takeUp, "Carry on");
byId("message").before(card);

/** @param {View} view */
export function drawPutAside(view) {
  const { aside, can } = view;
  card.hidden = !aside;
  byId("camp").classList.toggle("put-aside", Boolean(aside));
  setAvailable(carryOn, !state.offline);
  const absent = absentPlayers(view);
  fill(card, [aside, absent, can.take_up], () =>
    aside ? [...account(aside, absent), can.take_up && carryOn] : [],
  );
}

/**
 * @param {Aside} aside
 * @param {string[]} absent
 */
function account({ since }, absent) {
  const day = formatDay(since);
  const when = day !== formatDay(Date.now() / 1000) && element("small", {}, ` on ${day}`);
  return [
    element("h2", { id: "put-aside-title" }, "Put aside", when),
    paragraph(absent.length ? `Waiting for ${listed(absent)}.` : "It will keep for another day."),
  ];
}

/** @param {View} view */
function absentPlayers({ seats }) {
  return seats.filter(({ away }) => away).map(({ name }) => isolated(name));
}

function takeUp() {
  const absent = state.view ? absentPlayers(state.view) : [];
  if (absent.length === 0) return ask({ type: "take_up" });
  const consequences = [`A computer player stands in for ${listed(absent)} until they come.`];
  const answers = { confirm: "Carry on without them", cancel: "Wait for them" };
  showConfirmation({ title: "Not everybody is here", consequences, ...answers }, async () => {
    await tableAnswer(send({ type: "take_up" }));
    closeDialog();
    // The button that had the focus has gone. From the hand, a redraw finds the best place for it.
    byId("hand").focus();
    update({});
  });
}

export function confirmPuttingAside() {
  const consequences = [
    "The game stops for everybody, with the cards and the score just as they are.",
    "To finish it, open the same link, or find it under Play with friends.",
  ];
  const answers = { confirm: "Put it aside", cancel: "Keep playing" };
  showConfirmation({ title: "Finish another day?", consequences, ...answers }, () =>
    tableAnswer(sendGameCommand("put_aside")),
  );
}
