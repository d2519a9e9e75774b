// Keeps saved data safe when the browser is killed. Chromium can hold a change to localStorage in
// memory for a minute, but writes IndexedDB at once. So localStorage is the copy that the engine and
// all tabs use, and each change is also noted in IndexedDB, to be made again if it was lost.
//
// Each change has a revision, and localStorage holds the latest. It reaches the disk as a whole, so
// the changes that it lacks are exactly those with a later revision.

/** @typedef {{ key: string, text: string | null, revision: number }} Change with no text for a removal */

const REVISION = "matchpair-revision";
const CHANGES = "changes";
/** A change this old has long been on the disk in localStorage too. */
const KEPT_MS = 24 * 60 * 60 * 1000;
/** Some browsers never answer a request to open a database. */
const PATIENCE_MS = 4000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Set<string>} the keys that the current input has changed */
const changed = new Set();

/** Makes again the changes that localStorage has lost. It must end before the engine reads anything. */
export async function recover() {
  try {
    const reading = openChanges("readonly").then((store) => answerTo(store.getAll()));
    /** @type {Change[]} */
    const changes = await new Promise((resolve, reject) => {
      const timer = setTimeout(resolve, PATIENCE_MS, []);
      reading.then(resolve, reject).finally(() => clearTimeout(timer));
    });
    const latest = latestRevision();
    const lost = changes.filter(({ revision }) => revision > latest);
    for (const { key, text } of lost.sort((one, other) => one.revision - other.revision)) {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      // The browser may be killed again before this reaches the disk.
      noteChange(key);
    }
    if (changes.some(isOld) && lost.length === 0) forgetOldChanges().catch(() => {});
  } catch {
    // Without IndexedDB the page still plays and saves. The engine tells of storage that is blocked.
  }
}

/**
 * Notes that an item of localStorage has been set or removed. All that one input changes is written
 * in one transaction.
 * @param {string} key
 */
export function noteChange(key) {
  if (changed.size === 0) queueMicrotask(() => writeChanges().catch(() => {}));
  changed.add(key);
}

async function writeChanges() {
  const keys = [...changed];
  changed.clear();
  // The time tells old changes from new, but a revision must go up even if the clock goes back.
  const revision = Math.max(Date.now(), latestRevision() + 1);
  const changes = keys.map((key) => ({ key, text: localStorage.getItem(key), revision }));
  try {
    localStorage.setItem(REVISION, String(revision));
  } catch {
    // It is full. The next start then makes these changes again, which does no harm.
  }
  const store = await openChanges("readwrite");
  changes.forEach((change) => store.put(change));
  store.transaction.commit();
}

async function forgetOldChanges() {
  const store = await openChanges("readwrite");
  /** @type {Change[]} */
  const changes = await answerTo(store.getAll());
  changes.filter(isOld).forEach(({ key }) => store.delete(key));
}

const latestRevision = () => Number(localStorage.getItem(REVISION)) || 0;

/** @param {Change} change */
const isOld = ({ revision }) => revision < Date.now() - KEPT_MS;

/** @param {IDBTransactionMode} mode */
async function openChanges(mode) {
  database ??= openDatabase();
  return (await database).transaction(CHANGES, mode).objectStore(CHANGES);
}

async function openDatabase() {
  const request = indexedDB.open("matchpair");
  request.onupgradeneeded = () => request.result.createObjectStore(CHANGES, { keyPath: "key" });
  const opened = await answerTo(request);
  // The browser closes it when the site's data is cleared, and Safari at times for no reason.
  opened.onclose = () => (database = undefined);
  return opened;
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
