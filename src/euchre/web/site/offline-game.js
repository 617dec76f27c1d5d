// What the static site adds when it is a server's offline game: it takes the player's settings,
// sends its finished games to that server, and leads back there once the server answers again.

import { sendOutbox } from "../install/outbox.js";
import { takeProfile } from "../install/profile.js";
import { request } from "../ui/api.js";
import { timeoutSignal } from "../ui/connection-watch.js";
import { currentPath } from "../ui/navigation.js";
import { loadPlayer } from "../ui/player.js";
import { serverLink, showBanner } from "./notices.js";
import { onWorker, tellWorker } from "./server.js";
import { ROOT } from "./settings.js";

const ANSWER_WITHIN_MS = 6000;
const SENT = "The server is back, and the games that you finished here are in your history.";
const NOT_SENT = "The server is back, but has not taken all your games yet. They are safe here.";

async function isServerBack() {
  const signal = timeoutSignal(ANSWER_WITHIN_MS);
  return (await fetch("../api/edition", { signal }).catch(() => null))?.ok;
}

let isOver = false;
let withdrawOffer = () => {};

/** The offer is made only between games, so that it never covers one. */
async function afterGame() {
  if (!(await isServerBack())) return;
  const words = (await sendOutbox(ROOT)) ? SENT : NOT_SENT;
  if (isOver) withdrawOffer = showBanner(words, serverLink("", "Back to my table"));
}

async function takeSettings() {
  const profile = takeProfile(ROOT);
  if (!profile) return;
  await request("POST", "api/history/restore", profile);
  await loadPlayer();
}

onWorker((message) => {
  if (message.type === "opened") takeSettings().catch(console.warn);
  if (message.type === "packed") afterGame();
  const view = message.type === "text" && JSON.parse(message.text).view;
  const isDaily = view?.practice?.kind === "daily";
  if (!view || (currentPath() && !isDaily)) return;
  const hasEnded = Boolean(isDaily ? view.practice.ending : view.game?.over);
  if (hasEnded && !isOver) tellWorker({ type: "pack" });
  isOver = hasEnded;
  if (!isOver) withdrawOffer();
});
addEventListener("online", () => (isOver ? afterGame() : sendOutbox(ROOT)));
