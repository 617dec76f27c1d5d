// Runs before every page of the static site, and gives it the worker in place of a server.

import { messageOf, setStaticSite } from "../ui/api.js";
import { checkServer, suppressOfflineNotice } from "../ui/connection-watch.js";
import { all, saveFile } from "../ui/dom.js";
import { addressOf } from "../ui/navigation.js";
import { showBanner, showNeedsServer } from "./notices.js";
import { hasStarted, onWorker } from "./server.js";
import { IS_OFFLINE_GAME } from "./settings.js";
import { connect, fetchFile, request, savedView } from "./transport.js";

const IDLE_MS = 3000;

/** @param {MouseEvent} event a link to one of the server's files has to ask the worker for it */
async function followLinkToFile(event) {
  const link = event.target instanceof Element && event.target.closest('a[href^="api/"]');
  if (!link) return;
  event.preventDefault();
  try {
    saveFile(await fetchFile(link.getAttribute("href") ?? ""));
  } catch (error) {
    showBanner(messageOf(error));
  }
}

/** The service worker keeps the site for offline visits, and fetches each new version of it. */
function keepSite() {
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

const saved = savedView();
document.body.classList.toggle("previewing", Boolean(saved));
setStaticSite({
  request,
  connect,
  savedView: saved,
  showNeedsServer,
  isOfflineGame: IS_OFFLINE_GAME,
});
suppressOfflineNotice();
document.addEventListener("click", followLinkToFile);
for (const link of all('a[href]:not([href^="api/"], [href^="#"], [href*=":"])')) {
  link.setAttribute("href", addressOf(link.getAttribute("href") ?? ""));
}

// It waits for the worker's download, which it would otherwise make a second time.
onWorker(({ type }) => type === "started" && keepSite());
setTimeout(() => hasStarted() || keepSite(), IDLE_MS);
// The signal may have gone before every file was kept.
addEventListener("online", keepSite);
// The watch reloads the page if this brings a new version, as after a server's upgrade.
navigator.serviceWorker?.addEventListener("controllerchange", checkServer);

// A browser may clear what a site keeps, unless it agrees not to. Some ask the player about it, so
// this waits until there is a hand worth keeping.
const stopWaiting = onWorker((message) => {
  if (message.type !== "text" || !JSON.parse(message.text).view?.hand?.result) return;
  navigator.storage?.persist?.();
  stopWaiting();
});

if (IS_OFFLINE_GAME) import("./offline-game.js");
