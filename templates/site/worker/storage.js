// The browser's database. Its `files` are the app's folder: a path, and that file's bytes and time.
// The revision is new with each change, so a tab can tell that another has been there.
import { root } from "../place.js";

const VERSION = 1;
const FOLDER = ["state", "files"];
let opened;

// Revisions that follow from each other begin alike. A storage that is wiped and begun again has a new line.
export const lineOf = (revision) => revision?.split(" ")[0];
const token = () => crypto.getRandomValues(new Uint32Array(2)).join();

export const storage = {
  revision: () => within("state", "readonly", (it) => result(it.objectStore("state").get("revision"))),

  read: () => within(FOLDER, "readonly", async (it) => {
    const revision = await result(it.objectStore("state").get("revision"));
    return { revision, files: await entries(it.objectStore("files")) };
  }),

  // All or nothing, and nothing unless the revision is still `was`. A change to null deletes the file.
  write: (was, changes, line = lineOf(was) ?? token()) => within(FOLDER, "readwrite", async (it) => {
    const [state, files] = [it.objectStore("state"), it.objectStore("files")];
    if ((await result(state.get("revision"))) !== was) return null;
    for (const [path, file] of changes) file ? files.put(file, path) : files.delete(path);
    const revision = `${line} ${token()}`;
    state.put(revision, "revision");
    return revision;
  }),

  // A full storage takes no new revision either. Other tabs then go on seeing these files, which is no harm.
  drop: (was, paths) => within(FOLDER, "readwrite", async (it) => {
    if ((await result(it.objectStore("state").get("revision"))) !== was) return null;
    for (const path of paths) it.objectStore("files").delete(path);
    return was;
  }),

  cached: () => within("cache", "readonly", (it) => entries(it.objectStore("cache"))),

  cache: (changes) => within("cache", "readwrite", (it) => {
    const store = it.objectStore("cache");
    for (const [name, file] of changes) file ? store.put(file, name) : store.delete(name);
  }),
};

async function within(stores, mode, work) {
  const begin = async () => (await (opened ??= open())).transaction(stores, mode, { durability: "strict" });
  const transaction = await begin().catch(() => {
    // A browser closes the connection when the data is cleared, and Safari when the page has slept.
    opened = null;
    return begin();
  });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = (async () => work(transaction))().catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([worked, ended]))[0];
}

async function open() {
  const request = indexedDB.open(`Saga Builder ${root.pathname}`, VERSION);
  request.onupgradeneeded = () => [...FOLDER, "cache"].forEach((it) => request.result.createObjectStore(it));
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

async function entries(store) {
  const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
  return new Map(keys.map((key, nth) => [key, values[nth]]));
}

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
