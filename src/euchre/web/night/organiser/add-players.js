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
    onAgree: async ({ names, pairs }) => {
      const view = await send({ type: "add", names });
      const added = view.players.slice(-names.length).map(({ id }) => id);
      for (const [one, other] of hasPairs ? pairs : []) {
        await send({ type: "pair", players: [added[one], added[other]] });
      }
    },
  });
}
