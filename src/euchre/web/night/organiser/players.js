// The list of players, and what can be done for one of them.

import { showDialog } from "../../ui/dialog.js";
import { button, byId, element, fill } from "../../ui/dom.js";
import { byName, nameOf } from "../words.js";
import { showAdding } from "./adding.js";
import { actionForm, aside, field, fold, stack } from "./controls.js";
import { movingWarning } from "./keepers.js";
import { ask, latest, opener } from "./night.js";

/** @import { Command, NightView, Player } from "../protocol.js" */

/** @param {NightView} view */
export function drawPlayers(view) {
  const isOver = view.state === "over";
  const warning = movingWarning(view);
  fill(byId("players"), [view.players, isOver, warning?.textContent], () => [
    warning,
    !isOver && stack(opener("Add a player", showAdding)),
    element("div", { class: "rows" }, ...byName(view.players).map((player) => row(view, player))),
  ]);
}

/**
 * @param {NightView} view
 * @param {Player} player
 */
function row(view, player) {
  const facts = [
    !player.present && "away",
    player.present && player.partner !== null && `with ${nameOf(view, player.partner)}`,
    player.keeps_table && "keeps one table",
    player.has_phone && "on a phone",
  ];
  return button(
    { class: player.present ? "row" : "row away", "data-key": `player ${player.id}` },
    () => showPlayer(player),
    element("b", { dir: "auto" }, player.name),
    " ",
    aside(facts.filter(Boolean).join(" · ")),
  );
}

/** @param {Player} player */
function showPlayer(player) {
  const { id, name, present, keeps_table, has_phone } = player;
  const { options, rounds } = latest();
  const close = () => dialog.close();
  /**
   * @param {string} verb
   * @param {string} note
   * @param {Command} command
   */
  const action = (verb, note, command) => {
    const form = actionForm(verb, () => ask(command).then(close), [], "quiet");
    form.append(aside(note));
    return form;
  };
  const input = element("input", { type: "text", dir: "auto", required: "", value: name });
  const rename = () => ask({ type: "rename", player: id, name: input.value }).then(close);
  const hasPlayed = rounds.some(
    ({ state, tables, byes }) =>
      state !== "planned" && (byes.includes(id) || tables.some(({ seats }) => seats.includes(id))),
  );
  const actions = [
    action(present ? "Mark as away" : "Mark as here", "Only the rounds not yet begun change.", {
      type: "presence",
      player: id,
      present: !present,
    }),
    options.play === "cards" &&
      action(
        keeps_table ? "Let them change tables" : "Keep them at one table",
        "For a player who cannot move about.",
        { type: "keep table", player: id, keeps: !keeps_table },
      ),
    has_phone &&
      action("Let them use another phone", "They then pick their name on the new one.", {
        type: "release",
        player: id,
      }),
    !hasPlayed && action("Remove", "Takes them off the list.", { type: "remove", player: id }),
    options.partners === "fixed" && fold("Change partner", partnerForm(player, close)),
    fold("Change the name", actionForm("Save the name", rename, [field("Name", input)])),
  ];
  const dialog = showDialog({ title: name, body: actions });
}

/**
 * @param {Player} player
 * @param {() => void} done
 */
function partnerForm({ id, name, partner }, done) {
  const others = byName(latest().players).filter((other) => other.present && other.id !== id);
  const select = element("select", { required: "" }, new Option("Choose…", ""));
  select.append(...others.map((other) => new Option(other.name, String(other.id))));
  select.value = String(partner ?? "");
  const pair = () => ask({ type: "pair", players: [id, Number(select.value)] }).then(done);
  return actionForm("Make them partners", pair, [field(`${name} plays with`, select)]);
}
