// Offline play. A release is fetched whole into a cache named for its content, and each page is
// served from one such cache, so old JavaScript never meets new WebAssembly. No build step has to
// stamp a version here.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
importScripts("words/languages.js");

const FILES = [
  "./",
  "css/theme.css",
  "css/page.css",
  "css/layout.css",
  "css/text.css",
  "css/choices.css",
  "css/board.css",
  "css/tiles.css",
  "css/charts.css",
  "css/motion.css",
  "js/boot.js",
  "js/main.js",
  "js/elements.js",
  "js/display.js",
  "js/history.js",
  "js/input.js",
  "js/effects.js",
  "js/files.js",
  "js/language.js",
  "js/words.js",
  "words/languages.js",
  ...Object.keys(LANGUAGES).flatMap((tag) => (tag === "en" ? [] : `words/${tag}.txt`)),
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
/** @type {Promise<void> | undefined} */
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
    const fresh = refresh()
      .catch(leaveIfGone)
      .catch(() => {});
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

/** Gives way to whatever other site has taken this address. Saved games are not touched. */
async function leaveIfGone() {
  const { status } = await fetch("sw.js", { cache: "no-store" });
  if (status !== 404 && status !== 410) return;
  await deleteCaches(() => true);
  await worker.registration.unregister();
}

async function replaceRelease() {
  const [previous, { name, responses }] = await Promise.all([currentRelease(), download()]);
  if (name === previous && (await caches.has(name)))
    return (await caches.open(name)).put(FILES[0], responses[0]);
  if (name !== (await download()).name)
    throw new Error("The release changed while it was fetched.");

  const cache = await caches.open(name);
  await Promise.all(responses.map((response, index) => cache.put(FILES[index], response)));
  await (await caches.open(INDEX)).put("current", new Response(name));
  // A page may still be loading from the previous release.
  await deleteCaches((key) => ![INDEX, name, previous].includes(key));
}

/** @param {(key: string) => boolean} unwanted */
async function deleteCaches(unwanted) {
  const ours = (await caches.keys()).filter((key) => `${key} `.startsWith(`${INDEX} `));
  await Promise.all(ours.filter(unwanted).map((key) => caches.delete(key)));
}

async function download() {
  const responses = await Promise.all(FILES.map(fetchFile));
  // Some hosts write something new into each copy of the HTML, so it is left out of the name.
  const content = await Promise.all(responses.slice(1).map((response) => response.clone().blob()));
  const digest = await crypto.subtle.digest("SHA-256", await new Blob(content).arrayBuffer());
  return { name: `${INDEX} ${new Uint32Array(digest).join("-")}`, responses };
}

/** @param {string} file */
async function fetchFile(file) {
  const response = await fetch(file, { cache: "no-cache" });
  const body = await response.blob();
  // A host that is down may answer every path with a page of its own, and call that a success.
  const isRight =
    file === FILES[0]
      ? (await body.text()).includes("js/boot.js")
      : !/^\s*<(!doctype html|html)/i.test(await body.slice(0, 100).text()) &&
        !response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || !isRight) throw new Error(`${file} is not part of a release.`);
  // A copy, as a response that was redirected may not be used to open a page.
  return new Response(body, { headers: response.headers });
}
