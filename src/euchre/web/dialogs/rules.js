// The rules of this game, each in a sentence.

import { explained } from "../rules/words.js";
import { state } from "../state.js";
import { showDialog } from "../ui/dialog.js";
import { element } from "../ui/dom.js";
import { player } from "../ui/player.js";

export function showRules() {
  const game = state.view?.game;
  if (!game) return;
  showDialog({
    name: "rules",
    title: "Rules in force",
    body: [element("h3", {}, game.rule_names[0]), ...explained(player.catalogue, game.rules)],
  });
}
