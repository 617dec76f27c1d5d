// Talk at the table: the fixed phrases, typed chat if the host allows it, and the speech bubble
// beside whoever spoke.

import { closingButton, showDialog } from "../../ui/dialog.js";
import { all, button, byId, element, fill, setText, srOnly } from "../../ui/dom.js";
import { player } from "../../ui/player.js";
import { isolated } from "../../ui/words.js";
import { table } from "../draw.js";
import { onMessage } from "../session.js";
import { state, update } from "../state.js";
import { chatPanel, drawChat, loadChat } from "./chat.js";
import { ask, memberOf } from "./members.js";
import { isMuted, muteSwitches } from "./muting.js";

/** @import { Phrase, ServerMessage, TableEvent, View } from "../../protocol/table.js" */

const BUBBLE_MS = 4000;
const READING_MS_A_LETTER = 50;

const sayButton = button(
  { id: "say", class: "tool", "aria-haspopup": "dialog", hidden: "" },
  showTalk,
);
byId("tools").append(sayButton);

/** The lobby has no tools, so it has a button of its own. */
export const chatButton = button({ class: "button chat-button", "data-key": "chat" }, showTalk);

/** Typed lines stay out of the status line, where they could pass for the game's own words. */
const announcer = element("p", { class: "sr-only", "aria-live": "polite" });
byId("camp").append(announcer);

let hasUnread = false;

// Talk is no part of the play, so it does not wait for the cards to finish moving.
onMessage((message) => {
  if (message.type !== "event") return;
  const { event, view } = message;
  if (!event.text || isMuted(view, event.member)) return;
  showBubble(event);
  if (event.kind !== "chatted" || chatPanel.isConnected || event.member === view.me) return;
  setText(
    announcer,
    `${isolated(memberOf(view, event.member ?? null)?.name ?? "")}: ${event.text}`,
  );
  hasUnread = true;
  update({});
});

/**
 * Keeps a muted person's phrase out of the status line.
 * @param {ServerMessage} message
 * @returns {ServerMessage}
 */
export function withoutMutedWords(message) {
  if (message.type !== "event" || message.event.kind !== "said") return message;
  const { event, view } = message;
  return isMuted(view, event.member) ? { ...message, event: { ...event, say: "" } } : message;
}

/** @param {View} view */
export function drawTalk(view) {
  sayButton.hidden = memberOf(view, view.me)?.removed ?? true;
  const label = view.setup.chat ? "Chat" : "Say";
  const isNew = hasUnread && view.setup.chat;
  const mark = () => isNew && element("span", { class: "unread" });
  const spoken = () => isNew && srOnly(", new message");
  const icon = () => element("span", { class: "speech-icon" }, mark());
  fill(sayButton, [label, isNew], () => [icon(), label, spoken()]);
  fill(chatButton, isNew, () => ["Chat", mark(), spoken()]);
}

function showTalk() {
  const { view } = state;
  if (!view) return;
  const { chat } = view.setup;
  const choices = player.catalogue.phrases.map((phrase) =>
    closingButton({}, () => ask({ type: "say", phrase: phrase.key }), ...wording(phrase)),
  );
  const body = [
    chat && chatPanel,
    !view.lobby && element("div", { class: "pairs phrases" }, ...choices),
    muteSwitches(view, drawChat),
  ];
  showDialog({ name: "say", title: chat ? "Chat" : "Say something", body });
  if (!chat) return;
  hasUnread = false;
  update({});
  drawChat();
  loadChat();
}

/** @param {Phrase | TableEvent} phrase */
function wording({ text, emote }) {
  return [emote && element("span", { class: "emote", "aria-hidden": "true" }, emote), text];
}

/**
 * A screen reader is told the same words elsewhere.
 * @param {TableEvent} event
 */
function showBubble(event) {
  if (!state.view || typeof event.seat !== "number") return;
  const seat = table.seatElement(event.seat);
  const words = element("span", { dir: "auto" }, ...wording(event));
  const bubble = element("p", { class: "bubble remark", "aria-hidden": "true" }, words);
  bubble.classList.toggle("typed", event.kind === "chatted");
  for (const earlier of all(".remark", seat)) earlier.remove();
  seat.append(bubble);
  const reading = READING_MS_A_LETTER * (event.text?.length ?? 0);
  setTimeout(() => bubble.remove(), Math.max(BUBBLE_MS, reading));
}
