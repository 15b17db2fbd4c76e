// The service worker, which keeps the site's files and brings new versions.
import { build, root } from "./place.js";
import { inTurn } from "./static/sending.js";
import { button, say } from "./words.js";

const version = `${root.pathname} ${build}`;

export async function worksOffline() {
  try {
    return Boolean(navigator.serviceWorker.controller) && (await caches.has(version));
  } catch {
    return false;
  }
}

// While this is held, no newer service worker drops the files of this page's version.
export function holdVersion() {
  const forever = () => new Promise(() => {});
  navigator.locks?.request(version, { mode: "shared" }, forever).catch(() => {});
}

// Where there can be no service worker, the site works for as long as there is a network.
export function keepOffline() {
  register().catch(() => {});
}

async function register() {
  const workers = navigator.serviceWorker;
  const askForVersion = () => workers.controller?.postMessage("version");
  workers.onmessage = ({ data }) => data.build !== build && offerNewVersion();
  workers.addEventListener("controllerchange", askForVersion);
  askForVersion();
  const renew = async () => (await workers.register(new URL("service-worker.js", root))).update();
  // On a home screen, one page may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || renew().catch(() => {}));
  addEventListener("online", () => renew().catch(() => {}));
  await renew();
}

function offerNewVersion() {
  const offer = () => {
    if (document.getElementById("new-version")) return;
    const notice = Object.assign(document.createElement("div"), { id: "new-version" });
    notice.className = "notice good";
    const text = Object.assign(document.createElement("p"), { textContent: say("site_new_version") });
    notice.append(text, button("site_open_new_version", () => inTurn(() => location.reload())));
    document.querySelector("main").prepend(notice);
  };
  document.addEventListener("swapped", offer);
  offer();
}
