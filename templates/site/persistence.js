// Asks the browser to keep the storage, and says what it answered.
import { worksOffline } from "./offline.js";
import { say } from "./words.js";

export function watchPersistence() {
  // Firefox asks the visitor, so it waits until there is something to keep.
  document.addEventListener("stored", () => navigator.storage?.persist?.().then(tell), { once: true });
  document.addEventListener("swapped", tell);
  navigator.serviceWorker?.addEventListener("controllerchange", tell);
  tell();
}

async function tell() {
  const line = document.getElementById("persistence");
  if (!line) return;
  const isKept = await navigator.storage?.persisted?.().catch(() => false);
  const keys = [isKept ? "site_persistent" : "site_not_persistent"];
  if (await worksOffline()) keys.push("site_works_offline");
  line.textContent = keys.map(say).join(" ");
}
