// Shows a page of our own when the game is opened offline. It keeps nothing of the game itself.

// The types of a worker and of a page cannot be checked together.
const worker = /** @type {any} */ (self);

const ROOT = worker.registration.scope;
const CACHE = `offline page of ${ROOT}`;
const FILES = ["offline.html", "offline.css", "offline.js", "icon-192.png"].map(
  (name) => `${ROOT}static/install/${name}`,
);
/** What a proxy or a tunnel answers for a server that is down. */
const NO_SERVER = [502, 504, 530];

async function install() {
  await (await caches.open(CACHE)).addAll(FILES);
  await worker.skipWaiting();
}

/** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} visit */
async function openPage({ request, preloadResponse }) {
  const response = await Promise.resolve(preloadResponse)
    .then((early) => early ?? fetch(request))
    .catch(() => Response.error());
  if (response.type !== "error" && !NO_SERVER.includes(response.status)) return response;
  const kept = await caches.match(FILES[0]);
  if (!kept) return response;
  const page = (await kept.text()).replace('<base href="./">', `<base href="${ROOT}">`);
  return new Response(page, { headers: kept.headers });
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());

// The page is asked for while this worker is still waking.
worker.onactivate = (/** @type {any} */ event) =>
  event.waitUntil(worker.registration.navigationPreload?.enable());

worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.mode === "navigate") event.respondWith(openPage(event));
  else if (FILES.includes(request.url)) {
    event.respondWith(caches.match(request.url).then((kept) => kept ?? fetch(request)));
  }
};
