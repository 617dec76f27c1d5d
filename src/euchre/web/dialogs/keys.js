// The list of keys.

import { showDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";

const KEYS = [
  ["← →", "Move along your hand"],
  ["Enter Space", "Lift a card, then play it"],
  ["P", "Pass"],
  ["O", "Order up, or pick it up"],
  ["A", "Turn Alone on or off"],
  ["Tab", "Reach the suit buttons"],
  ["T", "Order of the cards"],
  ["N", "Next hand"],
  ["L", "Last trick"],
  ["U", "Undo"],
  ["H", "Hint"],
  ["?", "This list"],
];

export function showKeys() {
  const rows = KEYS.flatMap(([keys, meaning]) => [
    element("dt", {}, ...keys.split(" ").map((key) => element("kbd", {}, key))),
    element("dd", {}, meaning),
  ]);
  showDialog({
    name: "keys",
    title: "Keyboard",
    body: [element("dl", { class: "keys" }, ...rows)],
  });
}
