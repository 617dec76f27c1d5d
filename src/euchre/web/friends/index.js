// A table of friends: the solo table's page, with the parts that company needs.

import { setMenuEntries } from "../dialogs/menu.js";
import { addParts } from "../draw/index.js";
import { playSound } from "../sound.js";
import { state } from "../state.js";
import { meetServer, onArrival, openTable } from "../table.js";
import { byId, loadStyles } from "../ui/dom.js";
import { remember } from "../ui/player.js";
import { drawBench } from "./bench.js";
import { drawClaims } from "./claims.js";
import { drawCompany } from "./company.js";
import { drawDoor } from "./door.js";
import { loadInvitation } from "./invitation.js";
import { drawLobby } from "./lobby.js";
import { showNoTable } from "./lost.js";
import { menuEntries } from "./menu.js";
import { drawNight } from "./night.js";
import { takeToken } from "./private-link.js";
import { drawTalk } from "./talk.js";
import { drawTimer } from "./timer.js";

/** @import { View } from "../protocol.js" */

const TITLE = document.title;

/** @param {string} code as it stands in the address */
export async function visitTable(code) {
  takeToken();
  setMenuEntries(menuEntries);
  addParts(drawDoor, drawLobby, drawBench, drawCompany, drawClaims, drawTalk, drawTimer, drawTitle);
  addParts(drawNight);
  const styles = ["forms", "lobby", "picture", "play"].map((name) => `friends/styles/${name}.css`);
  await Promise.all([loadStyles(...styles), meetServer()]);

  let isKnown = false;
  onArrival((message) => {
    if (isKnown || !("view" in message)) return;
    isKnown = true;
    const { table, night } = message.view;
    byId("help").setAttribute("href", `how-to-play?table=${table}`);
    if (night) return;
    remember("table", table);
    loadInvitation(table);
  });
  openTable(code, () => showNoTable(code));
}

/** @param {View} view */
function drawTitle(view) {
  const isYourTurn = view.legal.length > 0 && !state.pause;
  const title = isYourTurn ? `Your turn · ${TITLE}` : TITLE;
  if (document.title === title) return;
  document.title = title;
  // A hidden page skips the table's other sounds, but this is when the call matters most.
  if (isYourTurn && document.hidden) playSound("turn");
}
