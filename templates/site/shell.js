// The site's one page. It starts Python, and then shows the app's pages in itself.
import { holdVersion, keepOffline } from "./offline.js";
import { followLinks, show } from "./navigation.js";
import { watchPersistence } from "./persistence.js";
import { root } from "./place.js";
import { ask, isUnread, start } from "./python.js";
import { warn } from "./static/progress.js";
import { server } from "./static/server.js";
import { button, say } from "./words.js";

const HEAD_START_MS = 4000;
const LOOKS = `${root.pathname} looks`;
const page = document.documentElement;

// The address is about to change, and these are read again when it does.
for (const link of document.querySelectorAll("link[href]")) link.setAttribute("href", link.href);
if (location.hash.startsWith("#/")) history.replaceState(null, "", root.href + location.hash.slice(2));
if (location.pathname === `${root.pathname}index.html`) history.replaceState(null, "", root + location.hash);

recallLooks();
document.getElementById("about").textContent = say("site_about");
if (!navigator.serviceWorker?.controller) {
  document.getElementById("first-time").textContent = say("site_first_time");
}
Object.assign(server, { fetch: ask, endsWithPage: true });
holdVersion();

try {
  await start(showProgress);
  document.addEventListener("swapped", () => isUnread() && warn(say("site_refused")));
  const asked = location.href;
  const fault = await show(asked).catch((error) => error);
  if (fault) {
    history.replaceState(null, "", root);
    await show(root.href);
  }
  const [, { download }] = await Promise.all([import("./static/app.js"), import("./static/files.js")]);
  followLinks();
  watchPersistence();
  rememberLooks();
  document.addEventListener("swapped", rememberLooks);
  if (fault?.told) warn(fault.told);
  // It was no page, but a file's link that was opened in a new tab.
  else if (fault) download(asked);
  page.dataset.ready = "";
} catch (error) {
  document.querySelector("progress")?.replaceWith(button("site_try_again", () => location.reload()));
  document.getElementById("stage").textContent = error.told ?? say("site_cannot_start");
} finally {
  // It fetches all of the site, which must not hold up the first hero.
  new Promise((resolve) => {
    setTimeout(resolve, HEAD_START_MS);
    document.addEventListener("stored", resolve);
  }).then(keepOffline);
}

function showProgress(share) {
  const [bar, stage] = [document.querySelector("#starting progress"), document.getElementById("stage")];
  if (!bar) return;
  const text = say(share < 1 ? "site_fetching" : "site_starting");
  bar.value = share;
  if (stage.textContent !== text) stage.textContent = text;
}

// The preferences are Python's. The first screen goes by the last page that was shown.
function recallLooks() {
  const spoken = navigator.languages.map((each) => each.split("-")[0]);
  page.lang = spoken.find((each) => ["da", "sv", "en"].includes(each)) ?? "en";
  try {
    [page.lang, page.dataset.theme] = JSON.parse(localStorage[LOOKS]);
  } catch {
    // It is the first visit, or storage is refused.
  }
}

function rememberLooks() {
  try {
    localStorage[LOOKS] = JSON.stringify([page.lang, page.dataset.theme]);
  } catch {
    // The next first screen then goes by the browser.
  }
}
