// Every page's watch on the server: it says when that is out of reach, and reloads after an upgrade.

import { showNotice } from "./notice.js";
import { hasUnsentInput } from "./unsent.js";

const WATCH_MS = 10_000;
const RETRY_MS = 2000;
const ANSWER_WITHIN_MS = 6000;
const SETTLED_MS = 3000;
const OFFLINE = "You are offline, or the game’s server is. Reconnecting…";
const OUTDATED = "The game has been updated. This page will refresh once your entry is finished.";

const EDITION = import.meta.url.match(/\/static\/@(\w+)\//)?.[1];

let isOffline = false;
let needsReload = false;
let hasSocket = false;
let timer = 0;
/** @type {Promise<boolean> | undefined} */
let checking;
/** @type {(() => void)[]} */
let waiting = [];

/** @returns {Promise<boolean>} whether the server is within reach */
export function checkServer() {
  checking ??= askEdition().then((edition) => {
    checking = undefined;
    isOffline = !edition;
    if (edition && EDITION && edition !== EDITION) needsReload = true;
    respond();
    return !isOffline;
  });
  return checking;
}

/** @returns {Promise<void>} settles when the server is next found within reach */
export function serverReturn() {
  return new Promise((resolve) => waiting.push(resolve));
}

/** A page with a socket has a heartbeat of its own, and its own place to say that it is offline. */
export function relyOnSocket() {
  hasSocket = true;
  showNotice("");
}

/** A browser never tries a failed module again, so only a reload mends the page. */
export function reloadOnReturn() {
  checkServer().then((isReachable) => {
    needsReload ||= !isReachable;
  });
}

/** @returns {Promise<string | undefined>} */
async function askEdition() {
  const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
  const response = await fetch(new URL("api/edition", document.baseURI), { signal }).catch(
    () => null,
  );
  return (await response?.json().catch(() => null))?.edition;
}

function respond() {
  clearTimeout(timer);
  // Chance keeps a hall of phones from asking all at once.
  const wait = isOffline || needsReload ? RETRY_MS * (0.5 + Math.random()) : WATCH_MS;
  timer = setTimeout(watch, wait);
  if (isOffline) return showNotice(hasSocket ? "" : OFFLINE);
  if (needsReload && !hasUnsentInput()) return location.reload();
  showNotice(needsReload ? OUTDATED : "");
  for (const resume of waiting) resume();
  waiting = [];
}

function watch() {
  if (!document.hidden && (!hasSocket || isOffline || needsReload)) checkServer();
}

/** A browser does not try a failed registration again, so this waits for the server. */
async function registerWorker() {
  if (!(await checkServer())) await serverReturn();
  navigator.serviceWorker.register(new URL("service-worker.js", document.baseURI)).catch(() => {});
}

document.addEventListener("visibilitychange", watch);
for (const name of ["online", "offline"]) addEventListener(name, watch);
addEventListener("pageshow", ({ persisted }) => persisted && watch());
// An uncaught error, or a file that did not load, may be the mark of a server that has gone.
addEventListener("error", reloadOnReturn, { capture: true });
timer = setTimeout(watch, WATCH_MS);

// Plain HTTP has no service worker. Elsewhere it waits, so as not to hold up the first hand.
if (navigator.serviceWorker) setTimeout(registerWorker, SETTLED_MS);
