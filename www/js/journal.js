// Keeps saved data safe when the browser is killed. Chromium can hold a change to localStorage in
// memory for a minute, but writes IndexedDB at once. So localStorage is the copy that the engine and
// all tabs use, and the journal in IndexedDB has the latest change of every item, to be made again if
// it was lost.
//
// Each change has a revision, and localStorage holds the latest. It reaches the disk as a whole, so
// the changes that it lacks are exactly those with a later revision. That is why the revision may not
// be raised until the journal has answered. Until then, localStorage lists the items that change.
//
// The database has every item, so clearing localStorage alone loses nothing. The start waits 0.8 s
// for it. A browser with no IndexedDB, and an `Engine` made by another program, use localStorage alone.

/** @typedef {{ key: string, text: string | null, revision: number }} Change with no text for a removal */

const REVISION = "matchpair-revision";
const UNNOTED = "matchpair-unnoted";
const CHANGES = "changes";
/** The journal waits this long, so that the frame which shows a move is painted first. */
const FRAME_MS = 17;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
let isRecovered = false;
/** @type {Set<string>} the keys whose changes are still to be written */
const changed = new Set();

/**
 * Makes again the changes that localStorage has lost. In some browsers this never ends.
 * @returns {Promise<boolean>} whether there were any
 */
export async function recover() {
  try {
    const later = IDBKeyRange.lowerBound(latestRevision(), true);
    const revisions = (await openChanges("readonly")).index("revision");
    /** @type {Change[]} */
    const lost = await answerTo(revisions.getAll(later));
    const unnoted = unnotedKeys();
    // Another tab may have made them while this one waited.
    for (const { key, text } of lost.filter(({ revision }) => revision > latestRevision())) {
      // What the player has saved since is newer, unless it is of a game that had ended.
      if (text === null) localStorage.removeItem(key);
      else if (!unnoted.includes(key)) localStorage.setItem(key, text);
    }
    isRecovered = true;
    const revision = lost.reduce((latest, change) => Math.max(latest, change.revision), latestRevision());
    if (lost.length > 0) localStorage.setItem(REVISION, String(revision));
    localStorage.removeItem(UNNOTED);
    unnoted.forEach(noteChange);
    return lost.length > 0;
  } catch {
    // Without IndexedDB the page still plays and saves. The engine tells of storage that is blocked.
    return false;
  }
}

/**
 * Notes that an item of localStorage has been set or removed. All that one input changes is written
 * in one transaction.
 * @param {string} key
 */
export function noteChange(key) {
  // A hidden page may be closing, and `recover` must know of every change that was made before it ends.
  if (document.hidden || !isRecovered) queueMicrotask(writeAnyChanges);
  else if (changed.size === 0) setTimeout(writeAnyChanges, FRAME_MS);
  changed.add(key);
}

document.addEventListener("visibilitychange", writeAnyChanges);

function writeAnyChanges() {
  if (changed.size > 0) writeChanges().catch(() => {});
}

async function writeChanges() {
  const keys = [...changed];
  changed.clear();
  if (!isRecovered) {
    const unnoted = new Set([...unnotedKeys(), ...keys]);
    return localStorage.setItem(UNNOTED, [...unnoted].filter((key) => key in localStorage).join(" "));
  }
  // A revision must go up even if the clock goes back, or localStorage is cleared.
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

const latestRevision = () => Number(localStorage.getItem(REVISION)) || 0;

const unnotedKeys = () => localStorage.getItem(UNNOTED)?.match(/\S+/g) ?? /** @type {string[]} */ ([]);

/** @param {IDBTransactionMode} mode */
async function openChanges(mode) {
  database ??= openDatabase();
  return (await database).transaction(CHANGES, mode).objectStore(CHANGES);
}

async function openDatabase() {
  const request = indexedDB.open("matchpair", 2);
  request.onupgradeneeded = ({ oldVersion }) => {
    if (oldVersion === 0) request.result.createObjectStore(CHANGES, { keyPath: "key" });
    completeJournal(/** @type {IDBTransaction} */ (request.transaction).objectStore(CHANGES));
  };
  const opened = await answerTo(request);
  // The browser closes it when the site's data is cleared, and Safari at times for no reason.
  opened.onclose = () => (database = undefined);
  return opened;
}

/**
 * Adds the items that a new journal lacks, or one of version 1, which kept changes for only a day.
 * @param {IDBObjectStore} store
 */
function completeJournal(store) {
  store.createIndex("revision", "revision");
  const request = store.getAllKeys();
  request.onsuccess = () => {
    const noted = new Set(request.result);
    for (const [key, text] of Object.entries(localStorage))
      if (key.startsWith("matchpair/") && !noted.has(key)) store.put({ key, text, revision: 1 });
  };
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
