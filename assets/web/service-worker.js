// Keeps one whole copy of the site, for when there is no network.
//
// The page is always asked for first, so an update shows at once. The files that it names have a hash in their names,
// so those of two versions cannot mix. The old copy stays until all of the new one has come.

/** @type {{mark: string, hashes: Record<string, string>}} */
const SITE = JSON.parse('$stored'); // filled in when the site is built
const PATIENCE_MILLISECONDS = 3000; // for a network that neither answers nor fails

const worker = /** @type {any} */ (self);
const PAGE = worker.registration.scope;
const OUR_CACHES = `mark1 ${PAGE} `; // another site on this host has its own
const CACHE = OUR_CACHES + SITE.mark;
const HASHES = new Map(Object.entries(SITE.hashes).map(([name, hash]) => [new URL(name, PAGE).href, hash]));

/** @param {string} address */
const stored = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

async function storeAll() {
  const cache = await caches.open(CACHE);
  for (const [address, integrity] of HASHES) {
    if (await stored(address)) continue; // by an attempt that was cut short
    // The browser's own cache has most of them, but its copy may be old or damaged.
    const reply = await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" }));
    await cache.put(address, reply);
  }
  const page = await fetch(PAGE, { cache: "reload" }); // some hosts add to it, so it has no hash
  if (!(await page.clone().text()).includes(SITE.mark)) throw new Error("The page is of another version.");
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

async function deleteOlderCopies() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OUR_CACHES) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function newestPage(request) {
  const asked = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((done) => setTimeout(done, PATIENCE_MILLISECONDS));
  const reply = await Promise.race([asked.catch(() => null), late]);
  const hasAnswered = reply && reply.status < 500;
  return hasAnswered ? reply : ((await stored(PAGE)) ?? asked);
}

/** Anything that is not a file of this site is left to the browser. @param {any} event */
function answer(event) {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.mode === "navigate" && [PAGE, `${PAGE}index.html`].includes(address)) {
    event.respondWith(newestPage(request));
  } else if (request.method === "GET" && HASHES.has(address)) {
    event.respondWith(stored(address).then((reply) => reply ?? fetch(request)));
  }
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(storeAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(deleteOlderCopies());
worker.onfetch = answer;
