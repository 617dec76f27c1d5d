// "I'm looking for a game", and the members who are at an online table now.

import { request } from "../../ui/api.js";
import { byId, element, fill, paragraph } from "../../ui/dom.js";
import { actionForm } from "../../ui/forms.js";
import { counted, listed } from "../../ui/words.js";
import { clubCode } from "../client.js";
import { memberName } from "../words.js";
import { showWho } from "./you.js";

/** @import { ClubView, OnlineGame } from "../../protocol/clubs.js" */

const NOBODY = "Start with computer players, and members take their seats as they turn up.";

/** @param {ClubView} view */
export function drawGames(view) {
  const { games, members, you } = view;
  const isMember = you.member !== null;
  const isSeated = games.some((game) => you.member !== null && game.members.includes(you.member));
  const isWanted = games.some(({ free }) => free > 0);
  const sentences = games.map((game) => gameWords(view, game));
  byId("games-part").hidden = !members.some(({ retired }) => !retired);
  byId("games-part").classList.toggle("wanted", isWanted);
  fill(byId("games"), sentences, () =>
    games.length > 0
      ? sentences.map((words) => paragraph(words))
      : [element("p", { class: "aside" }, NOBODY)],
  );
  fill(byId("look"), [isMember, isSeated, isWanted], () => [
    actionForm(
      isSeated ? "Back to your table" : "I’m looking for a game",
      isMember ? sit : showWho,
      {
        isPrimary: isWanted,
      },
    ),
  ]);
}

async function sit() {
  const { table } = await request("POST", `api/clubs/${clubCode}/games`);
  location.assign(`t/${table}#club=${clubCode}`);
}

/**
 * @param {ClubView} view
 * @param {OnlineGame} game
 */
function gameWords(view, { members, guests, free, playing }) {
  const names = members.map((id) => memberName(view, id));
  if (guests > 0) names.push(counted(guests, "guest"));
  const who = `${listed(names)} ${members.length + guests === 1 ? "is" : "are"}`;
  if (free === 0) return `${who} at a full table.`;
  return playing ? `${who} playing, with room for ${free} more.` : `${who} looking for a game.`;
}
