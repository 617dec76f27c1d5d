// Keeps a player present at a table of friends while they read another page, such as Help or a
// review, and calls them back when the table is waiting for them.

import { buttonLink, element, fill, loadStyles, paragraph } from "../../ui/dom.js";
import { connectToTable } from "../../ui/socket.js";
import { keepAwake } from "../../ui/wake-lock.js";
import { playSound } from "../sound.js";

/** @import { View } from "../../protocol/table.js" */

/** A page that was left open and forgotten holds up the others for no longer than this. */
const PATIENCE_MS = 90_000;
const AWAKE_MS = 10 * 60_000;
const GIVEN_UP = "The table could not wait, so a computer player stands in.";

const PAGE_TITLE_PREFIX = "Your turn · ";

/** @param {string} table a table's code */
export function stayNear(table) {
  const bar = element("aside", { id: "call-back", "aria-label": "Your table" });
  const alert = element("div", { role: "alert" });
  bar.append(alert);
  loadStyles("table/friends/nearby.css").then(() => document.body.append(bar));
  let patience = 0;

  /** @param {string} words an empty string hides the bar */
  function call(words) {
    fill(alert, words, () => {
      const title = document.title.replace(PAGE_TITLE_PREFIX, "");
      document.title = words && words !== GIVEN_UP ? PAGE_TITLE_PREFIX + title : title;
      clearTimeout(patience);
      if (!words) return [];
      playSound("turn");
      if (words !== GIVEN_UP) patience = setTimeout(() => leave(GIVEN_UP), PATIENCE_MS);
      return [paragraph(words), buttonLink(`t/${table}`, "Go back and play", "primary")];
    });
  }

  /** @param {string} words */
  function leave(words) {
    socket.close();
    call(words);
  }

  const socket = connectToTable(table, {
    onMessage(message) {
      if (!("view" in message)) return;
      if (message.view.me === null) return leave("");
      call(whyWanted(message.view));
    },
    onStatus: (online) => online && keepAwake(AWAKE_MS),
    onNotFound: () => call(""),
  });
}

/** @param {View} view */
export function whyWanted({ legal, automatic, aside, claims, can }) {
  if (can.answer_take_back) return "Somebody asks to take a move back.";
  if (legal.length && !automatic && !aside) return "It is your turn.";
  return claims.some(({ mine }) => !mine) ? "The table has a question for you." : "";
}
