// Instant and offline play. A release is fetched whole into a cache named for its content, and each
// page is served from one such cache, so old JavaScript never meets new WebAssembly. No build step
// has to stamp a version here.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Packing folds these into the other files, and empties this list. */
const SOURCES = [
  "css/theme.css",
  "css/page.css",
  "css/layout.css",
  "css/text.css",
  "css/choices.css",
  "css/board.css",
  "css/tiles.css",
  "css/charts.css",
  "css/motion.css",
  "js/display.js",
  "js/effects.js",
  "js/elements.js",
  "js/files.js",
  "js/history.js",
  "js/input.js",
  "js/language.js",
  "js/words.js",
  "words/languages.js",
];
const FILES = [
  "./",
  "js/boot.js",
  "js/main.js",
  "pkg/matchpair_web.js",
  "pkg/matchpair_web_bg.wasm",
  "manifest.json",
  "icon.svg",
  "icon.png",
  ...SOURCES,
];
/** A catalogue is kept once it has been asked for. The engine refuses one that does not suit it. */
const CATALOGUE = /\/words\/\w+\.txt$/;
/** A request that hangs must not hold up the next attempt at an update. */
const TIMEOUT_MS = 30_000;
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
    release = await currentRelease();
    if (release) releases.set(event.resultingClientId, release);
    // Nobody waits for this: what it fetches is for the next visit.
    event.waitUntil(
      refresh()
        .catch(leaveIfGone)
        .catch(() => {}),
    );
  }
  const cacheName = release ?? (await currentRelease());
  const cached = cacheName && (await caches.match(path, { cacheName }));
  if (cached || !cacheName || !CATALOGUE.test(path)) return cached || fetch(event.request);
  const response = await fetchFile(path);
  await (await caches.open(cacheName)).put(path, response.clone());
  return response;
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
  const { status } = await fetch("sw.js", { cache: "no-store", signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (status !== 404 && status !== 410) return;
  await deleteCaches(() => true);
  await worker.registration.unregister();
}

async function replaceRelease() {
  const [previous, { name, responses }] = await Promise.all([currentRelease(), download()]);
  const isNew = name !== previous || !(await caches.has(name));
  if (isNew && name !== (await download()).name)
    throw new Error("The release changed while it was fetched.");
  const wasm = responses[FILES.findIndex((file) => file.endsWith(".wasm"))];
  if (isNew && !(await isWhole(wasm))) throw new Error("The WebAssembly is cut short.");

  const kept = previous ? await (await caches.open(previous)).keys() : [];
  const catalogues = kept.map(({ url }) => url).filter((url) => CATALOGUE.test(url));
  const fresh = await Promise.all(catalogues.map(fetchFile));
  const cache = await caches.open(name);
  await Promise.all([
    ...catalogues.map((url, index) => cache.put(url, fresh[index])),
    // The HTML is not part of the name, so it may have changed even if nothing else has.
    ...(isNew ? FILES : [FILES[0]]).map((file, index) => cache.put(file, responses[index])),
  ]);
  if (!isNew) return;
  await (await caches.open(INDEX)).put("current", new Response(name));
  // A page may still be running from the previous release.
  await deleteCaches((key) => ![INDEX, name, previous].includes(key));
}

/** @param {Response} wasm */
async function isWhole(wasm) {
  const module = await WebAssembly.compile(await wasm.clone().arrayBuffer()).catch(() => undefined);
  return module && WebAssembly.Module.exports(module).length > 0;
}

/** @param {(key: string) => boolean} unwanted */
async function deleteCaches(unwanted) {
  const ours = (await caches.keys()).filter((key) => `${key} `.startsWith(`${INDEX} `));
  await Promise.all(ours.filter(unwanted).map((key) => caches.delete(key)));
}

async function download() {
  // Some hosts refuse a folder's own address.
  const page = fetchFile(FILES[0]).catch(() => fetchFile("index.html"));
  const responses = await Promise.all([page, ...FILES.slice(1).map(fetchFile)]);
  // Some hosts write something new into each copy of the HTML, so it is left out of the name.
  const content = await Promise.all(responses.slice(1).map((response) => response.clone().blob()));
  const digest = await crypto.subtle.digest("SHA-256", await new Blob(content).arrayBuffer());
  return { name: `${INDEX} ${new Uint32Array(digest).join("-")}`, responses };
}

/** @param {string} file */
async function fetchFile(file) {
  const response = await fetch(file, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) });
  const body = await response.blob();
  // A host that is down may answer every path with a page of its own, and call that a success.
  const isRight =
    [FILES[0], "index.html"].includes(file)
      ? (await body.text()).includes("js/boot.js")
      : !/^\s*<(!doctype html|html)/i.test(await body.slice(0, 100).text()) &&
        !response.headers.get("content-type")?.startsWith("text/html");
  if (!response.ok || !isRight) throw new Error(`${file} is not part of a release.`);
  // A copy, as a response that was redirected may not be used to open a page.
  return new Response(body, { headers: response.headers });
}
