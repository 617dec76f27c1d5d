// Choosing partners, when they stay together all night.

import { element } from "../../dom.js";
import { showDialog } from "../../pages/dialog.js";
import { byName } from "../words.js";
import { actionForm, field } from "./controls.js";
import { ask, latest } from "./night.js";

/** @import { Player } from "../protocol.js" */

function unpaired() {
  return latest().players.filter(({ present, partner }) => present && partner === null);
}

/** Asks for one pair after another, until nobody is left. */
export function showPairing() {
  const [first, ...others] = unpaired();
  if (others.length === 0) return;
  const next = () => {
    dialog.close();
    showPairing();
  };
  async function pairInOrder() {
    for (let left = unpaired(); left.length > 1; left = unpaired()) {
      await ask({ type: "pair", players: [left[0].id, left[1].id] });
    }
    dialog.close();
  }
  const dialog = showDialog(
    "Pair up",
    partnerForm(first, others, next),
    actionForm("Pair everyone left, in the order added", pairInOrder, [], "quiet"),
  );
}

/**
 * @param {Player} player
 * @param {Player[]} others
 * @param {() => void} done
 * @param {"primary" | "quiet"} [look]
 */
export function partnerForm(player, others, done, look) {
  const select = element("select", { required: "" }, new Option("Choose…", ""));
  select.append(...byName(others).map(({ id, name }) => new Option(name, String(id))));
  select.value = String(player.partner ?? "");
  const pair = () => ask({ type: "pair", players: [player.id, Number(select.value)] }).then(done);
  return actionForm("Make them partners", pair, [field(`${player.name} plays with`, select)], look);
}
