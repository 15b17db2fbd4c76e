// Keeps one whole version of the site, for when there is no network.
// A version's files are in a folder of its own, so a page of an older one goes on getting that one's.
const BUILD = {{ build|tojson }};
const FILES = {{ files|tojson }};
const SECTIONS = {{ sections|tojson }};
const SHELL = {{ shell|tojson }};

const root = new URL("./", location).pathname;
const own = `${root} ${BUILD}`;

// If a file is missing or is not the one that was built, this fails, and the old version stays.
addEventListener("install", (event) => event.waitUntil(keepAll().then(skipWaiting)));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.source.postMessage({ build: BUILD }));

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (origin !== location.origin || !pathname.startsWith(root) || event.request.method !== "GET") return;
  const [section] = pathname.slice(root.length).split("/");
  if (event.request.mode === "navigate" && ["", "index.html", ...SECTIONS].includes(section)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(SHELL.replaceAll('="./', () => `="${root}`), { headers }));
    // A browser can delete the files and leave us.
    event.waitUntil(caches.has(own).then((has) => (has ? dropUnused() : keepAll())).catch(() => {}));
  } else {
    event.respondWith(kept(pathname).then((found) => found ?? fetch(event.request)));
  }
});

async function keepAll() {
  const replies = await Promise.all(Object.entries(FILES).map(fetched));
  const cache = await caches.open(own);
  await Promise.all(replies.map((each) => cache.put(...each))).catch(async (error) => {
    await caches.delete(own);
    throw error;
  });
}

async function fetched([path, integrity]) {
  const reply = await fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
  if (!reply.ok) throw new Error(`${path} is missing.`);
  // Some hosts redirect x.html to x, and a frame refuses what was redirected.
  return [path, integrity && !reply.redirected ? reply : new Response(await reply.blob(), reply)];
}

async function kept(path) {
  return (await caches.match(path, { cacheName: own })) ?? caches.match(path);
}

// Each open page holds a lock with its version's name. A later cache than ours is being filled.
async function dropUnused() {
  const [names, { held }] = await Promise.all([caches.keys(), navigator.locks.query()]);
  const older = names.slice(0, Math.max(0, names.indexOf(own))).filter((it) => it.startsWith(`${root} `));
  for (const each of older) if (held.every(({ name }) => name !== each)) await caches.delete(each);
}
