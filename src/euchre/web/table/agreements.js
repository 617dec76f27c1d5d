// A person's agreements are preferences, so they go with them. Each table has to be told them.

import { onPreferences, player } from "../ui/player.js";
import { onMessage, send } from "./session.js";
import { onUpdate, state } from "./state.js";

export function keepTableToldOfAgreements() {
  /** The table and this browser's member there, once it has joined. */
  let place = "";
  let told = "";

  function tell() {
    if (!place) return;
    const { catalogue, preferences } = player;
    const agreements = catalogue.agreements.map(({ key }) => key).filter((key) => preferences[key]);
    const news = `${place} ${agreements}`;
    if (news !== told && send({ type: "agree", agreements })) told = news;
  }

  onPreferences(tell);
  onMessage((message) => {
    if (!("view" in message)) return;
    const { table, me } = message.view;
    place = me === null ? "" : `${table} ${me}`;
    tell();
  });
  // The last message may have been lost with the connection.
  onUpdate(() => {
    if (state.offline) told = "";
  });
}
