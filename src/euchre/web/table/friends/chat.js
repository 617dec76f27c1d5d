// Typed chat: the latest lines, and the box to add one.

import { messageOf } from "../../ui/api.js";
import { aside, element, paragraph, setText } from "../../ui/dom.js";
import { inlineForm } from "../../ui/forms.js";
import { formatDay } from "../../ui/words.js";
import { onMessage, request, send } from "../session.js";
import { onUpdate, state } from "../state.js";
import { OFFLINE } from "./members.js";
import { isAnybodyMuted, isMuted } from "./muting.js";
import { whyWanted } from "./nearby.js";

/** @import { ChatLine } from "../../protocol/friends.js" */
/** @import { View } from "../../protocol/table.js" */

const log = element("div", { class: "chat-log", role: "log", "aria-label": "Chat", tabindex: "0" });
const note = element("p", { class: "aside", "aria-live": "polite" });

/** @type {{resolve: (sent: true) => void, reject: (why: Error) => void} | null} */
let sending = null;

// There is one form for the life of the page, so closing the dialog to play loses no typing.
const typing = { autocomplete: "off", autocorrect: "on", spellcheck: "true", enterkeyhint: "send" };
const form = inlineForm("Message", typing, "Send", async (text) => {
  await new Promise((resolve, reject) => {
    if (send({ type: "chat", text })) sending = { resolve, reject };
    else reject(new Error(OFFLINE));
  }).finally(() => {
    sending = null;
  });
  form.reset();
});

export const chatPanel = element("div", { class: "stack chat" }, log, form, note);

/** @type {ChatLine[] | null} */
let lines = null;
let failure = "";
let latestRequest = 0;

/** Fetches the lines, which is also how a page catches up after a break in the signal. */
export async function loadChat() {
  if (!state.view) return;
  const thisRequest = ++latestRequest;
  const reply = await request("GET", `api/tables/${state.view.table}/chat`).catch(messageOf);
  if (thisRequest !== latestRequest) return;
  failure = typeof reply === "string" ? reply : "";
  if (typeof reply !== "string") lines = reply.lines;
  drawChat();
}

onMessage((message) => {
  const isLine = message.type === "event" && message.event.kind === "chatted";
  if (isLine && message.event.member === message.view.me) sending?.resolve(true);
  if (message.type === "refused") sending?.reject(new Error(message.say));
  if ((isLine || message.type === "view") && chatPanel.isConnected) loadChat();
});
onUpdate(() => {
  if (state.offline) sending?.reject(new Error(OFFLINE));
  if (state.view) drawNote(state.view);
});

/** @type {Map<string, HTMLElement>} A screen reader reads only the rows that are added. */
let rows = new Map();

export function drawChat() {
  const { view } = state;
  if (!view || !lines) return view && drawNote(view);
  const heard = lines.filter(({ member }) => !isMuted(view, member));
  const before = rows;
  rows = new Map(
    heard.map((line, place) => {
      const day = formatDay(line.time);
      const newDay = place > 0 && day === formatDay(heard[place - 1].time) ? "" : day;
      const key = JSON.stringify([line, newDay]);
      return [key, before.get(key) ?? row(line, newDay, view)];
    }),
  );
  for (const [key, old] of before) if (!rows.has(key)) old.remove();
  for (const [place, wanted] of [...rows.values()].entries()) {
    if (log.children[place] !== wanted) log.insertBefore(wanted, log.children[place] ?? null);
  }
  log.scrollTop = log.scrollHeight;
  drawNote(view);
}

/** @param {View} view the dialog hides the table, so this says when it is waiting */
function drawNote(view) {
  const turn = whyWanted(view);
  const muting = isAnybodyMuted(view) && "Muted people’s lines are hidden.";
  const silence = lines?.length === 0 && "Nobody has written anything yet.";
  setText(note, failure || turn || muting || silence || "");
  note.classList.toggle("notice", Boolean(failure || turn));
}

/**
 * @param {ChatLine} line
 * @param {string} day empty if the line before is from the same day
 * @param {View} view
 */
function row({ member, name, text }, day, view) {
  const isOwn = member === view.me;
  const who = element("b", {}, element("bdi", {}, isOwn ? "You" : name), ": ");
  const words = paragraph(who, element("bdi", {}, text));
  return element("div", { class: isOwn ? "own" : "" }, day && aside(day), words);
}
