// The fixed phrases and emotes: choosing one, and the bubble beside whoever said it.

import { seatElement } from "../draw/seats.js";
import { state } from "../state.js";
import { onArrival } from "../table.js";
import { closeDialog, showDialog } from "../ui/dialog.js";
import { all, button, byId, element } from "../ui/dom.js";
import { player } from "../ui/player.js";
import { ask, memberOf } from "./members.js";

/** @import { TableEvent, View } from "../protocol.js" */

const BUBBLE_MS = 4000;

const tool = button(
  { id: "say", class: "tool", "aria-haspopup": "dialog", hidden: "" },
  showPhrases,
  element("span", { class: "speech" }),
  "Say",
);
byId("tools").append(tool);

// Talk is no part of the play, so it does not wait for the cards to finish moving.
onArrival((message) => {
  if (message.type === "event" && message.event.kind === "said") showBubble(message.event);
});

/** @param {View} view */
export function drawTalk(view) {
  tool.hidden = memberOf(view, view.me)?.removed ?? true;
}

function showPhrases() {
  const choices = player.catalogue.phrases.map(({ key, ...phrase }) => {
    const say = () => {
      ask({ type: "say", phrase: key });
      closeDialog();
    };
    return button({}, say, ...wording(phrase));
  });
  const body = [element("div", { class: "phrases" }, ...choices)];
  showDialog({ name: "say", title: "Say something", body });
}

/** @param {Pick<TableEvent, "text" | "emote">} phrase */
function wording({ text, emote }) {
  return [emote && element("span", { class: "emote", "aria-hidden": "true" }, emote), text];
}

/** @param {TableEvent} event the status line speaks it too, and for those without a seat */
function showBubble(event) {
  if (!state.view || typeof event.seat !== "number") return;
  const seat = seatElement(state.view, event.seat);
  const bubble = element("p", { class: "bid remark", "aria-hidden": "true" }, ...wording(event));
  for (const earlier of all(".remark", seat)) earlier.remove();
  seat.append(bubble);
  setTimeout(() => bubble.remove(), BUBBLE_MS);
}
