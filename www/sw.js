// Offline play. A release is fetched whole into a cache named for its content, and each page is
// served from one such cache, so old JavaScript never meets new WebAssembly. No build step has to
// stamp a version here.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const FILES = [
  "./",
  "style.css",
  "js/boot.js",
  "js/main.js",
  "js/elements.js",
  "js/display.js",
  "js/input.js",
  "js/effects.js",
  "pkg/matchpair_web.js",
  "pkg/matchpair_web_bg.wasm",
  "manifest.json",
  "icon.svg",
  "icon.png",
];
/** On a slower network the cached release is played, and the new one is there next time. */
const PATIENCE_MS = 2000;
/** Names the cache that says which release is current, and begins the name of each release's. */
const INDEX = `matchpair ${worker.registration.scope}`;

/** @type {Map<string, string>} the release that each loading page began with */
const releases = new Map();
/** @type {Promise<string> | undefined} */
let refreshing;

worker.addEventListener("install", (event) =>
  event.waitUntil(refresh().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(respond(event)));

/** @param {FetchEvent} event */
async function respond(event) {
  const path = new URL(event.request.url).pathname.replace(/index\.html$/, "");
  let release = releases.get(event.clientId);
  if (event.request.mode === "navigate") {
    const fresh = refresh().catch(() => undefined);
    event.waitUntil(fresh);
    await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    release = await currentRelease();
    if (release) releases.set(event.resultingClientId, release);
  }
  const cacheName = release ?? (await currentRelease());
  return (cacheName && (await caches.match(path, { cacheName }))) || fetch(event.request);
}

async function currentRelease() {
  return (await caches.match("current", { cacheName: INDEX }))?.text();
}

/** Makes the server's release the current one. Pages that open together share the work. */
function refresh() {
  return (refreshing ??= replaceRelease().finally(() => (refreshing = undefined)));
}

async function replaceRelease() {
  const [previous, { name, responses }] = await Promise.all([currentRelease(), download()]);
  if (name === previous && (await caches.has(name))) return name;
  if (name !== (await download()).name)
    throw new Error("The release changed while it was fetched.");

  const cache = await caches.open(name);
  await Promise.all(responses.map((response, index) => cache.put(FILES[index], response)));
  await (await caches.open(INDEX)).put("current", new Response(name));
  // A page may still be loading from the previous release.
  const outdated = (await caches.keys()).filter(
    (key) => key.startsWith(`${INDEX} `) && key !== name && key !== previous,
  );
  await Promise.all(outdated.map((key) => caches.delete(key)));
  return name;
}

async function download() {
  const responses = await Promise.all(FILES.map((file) => fetch(file, { cache: "no-cache" })));
  if (!responses.every((response) => response.ok)) throw new Error("The release is incomplete.");
  const content = new Blob(await Promise.all(responses.map((response) => response.clone().blob())));
  const digest = await crypto.subtle.digest("SHA-256", await content.arrayBuffer());
  return { name: `${INDEX} ${new Uint32Array(digest).join("-")}`, responses };
}
