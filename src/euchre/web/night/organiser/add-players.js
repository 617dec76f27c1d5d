// Adding a list of players to the night.

import { latestView, send } from "../client.js";
import { chooseNames } from "../list-chooser/chooser.js";

export function showAddPlayers() {
  const { options, players } = latestView();
  const hasPairs = options.partners === "fixed";
  chooseNames({
    noun: "player",
    known: players.map(({ name }) => name),
    hasPairs,
    onAgree: ({ names, pairs }) => send({ type: "add", names, pairs: hasPairs ? pairs : [] }),
  });
}
