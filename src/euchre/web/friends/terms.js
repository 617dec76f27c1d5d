// What the host has chosen, for everybody to read.

import { showSettings } from "../dialogs/settings.js";
import { explained } from "../rules/words.js";
import { button, element, fill } from "../ui/dom.js";
import { player } from "../ui/player.js";
import { isHost } from "./members.js";

/** @import { View } from "../protocol.js" */

export const terms = element("section", { class: "terms" });

/** @param {View} view */
export function drawTerms(view) {
  const { setup, game } = view;
  const rules = game && !game.over ? game.rules : setup.rules;
  const level = player.catalogue.levels.find(({ key }) => key === setup.level);
  const facts = [
    rules.hands ? ["Hands", String(rules.hands)] : ["Game to", String(rules.target)],
    ["Computer players", level?.name ?? setup.level],
    ["Turn timer", setup.turn_seconds ? `${setup.turn_seconds} seconds` : "Off"],
    ["Hints", setup.hints ? "Allowed" : "Off"],
    ["Undo", setup.undo ? "Allowed" : "Off"],
  ];
  fill(terms, [facts, rules, isHost(view)], () => [
    element(
      "header",
      {},
      element("h3", {}, "Rules"),
      isHost(view) && button({ "data-key": "rules" }, showSettings, "Change the rules"),
    ),
    element(
      "dl",
      {},
      ...facts.map(([name, value]) =>
        element("div", {}, element("dt", {}, name), element("dd", {}, value)),
      ),
    ),
    ...explained(player.catalogue, rules),
  ]);
}
