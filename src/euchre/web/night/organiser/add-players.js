// Adding a list of players to the night.

import { messageOf } from "../../ui/api.js";
import { showDialog } from "../../ui/dialog.js";
import { errorLine } from "../../ui/forms.js";
import { latestView, send } from "../client.js";
import { loadedOnTap } from "../on-demand.js";

export function showAddPlayers() {
  loadedOnTap(import("../list-chooser/chooser.js")).then(choose, (error) =>
    showDialog({ title: "Add players", body: [errorLine(messageOf(error))] }),
  );
}

/** @param {typeof import("../list-chooser/chooser.js")} chooser */
function choose({ chooseNames }) {
  const { options, players } = latestView();
  const hasPairs = options.partners === "fixed";
  chooseNames({
    noun: "player",
    known: players.map(({ name }) => name),
    hasPairs,
    onAgree: ({ names, pairs }) => send({ type: "add", names, pairs: hasPairs ? pairs : [] }),
  });
}
