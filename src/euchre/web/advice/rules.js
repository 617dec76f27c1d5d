// The rules of the game in question: a preset in one tap, or each house rule by itself.

import { request } from "../api.js";
import { element } from "../dom.js";
import { presetButtons, ruleSwitches } from "../pages/house-rules.js";

/** @import { Catalogue, Preferences, Rules } from "../protocol.js" */
/** @import { Reading } from "./types.js" */

/**
 * @param {HTMLElement} parent
 * @param {(rules: Rules) => void} choose
 * @returns {(reading: Reading) => void} shows the rules in force
 */
export function rulesField(parent, choose) {
  const summary = element("summary", {});
  const body = element("div", { class: "rules" });
  parent.append(element("details", { class: "fold" }, summary, body));
  /** @type {{catalogue: Catalogue, preferences: Preferences} | undefined} */
  let player;
  /** @type {Reading | undefined} */
  let shown;

  /** @param {Reading} reading */
  function show(reading) {
    shown = reading;
    parent.hidden = false;
    summary.textContent = `Rules: ${reading.rule_names.join(" · ")}`;
    if (player) body.replaceChildren(...controls(player, reading.every_rule, choose));
  }
  request("GET", "api/player").then(
    (reply) => {
      player = reply;
      if (shown) show(shown);
    },
    (error) => body.replaceChildren(error.message),
  );
  return show;
}

/**
 * @param {{catalogue: Catalogue, preferences: Preferences}} player
 * @param {Rules} rules
 * @param {(rules: Rules) => void} choose
 */
function controls({ catalogue, preferences }, rules, choose) {
  const targets = [...new Set([...catalogue.targets, Number(rules.target)])];
  const target = element("select", { "data-key": "target" });
  target.append(...targets.map((points) => new Option(String(points))));
  target.value = String(rules.target);
  target.addEventListener("change", () => choose({ ...rules, target: Number(target.value) }));
  return [
    presetButtons([...catalogue.presets, ...preferences.presets], rules, choose),
    element("label", {}, element("b", {}, "Game to"), target),
    ...ruleSwitches(catalogue, rules, choose),
  ];
}
