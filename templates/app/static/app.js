// Every page works as plain links and forms. This only spares the reloads.
import "./helping.js";
import "./files.js";
import "./copies.js";
import "./links.js";
import { inTurn, isSending, load, send } from "./sending.js";
import { server } from "./server.js";
import { mayLeave, saveFailed } from "./writing.js";

const DOUBLE_CLICK_MS = 450;
const PAUSE_IN_SEARCH_MS = 200;
const NEWS_MS = 1000;
const CHANGERS = "form[method=post] button, button[form], a[data-swap]";

document.documentElement.classList.add("script");

// The page has changed by the second click, which would land on whatever stands there now.
let lastClick = 0;
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.timeStamp - lastClick < DOUBLE_CLICK_MS) event.preventDefault();
  else if (event.target.closest(CHANGERS)) lastClick = event.timeStamp;
}, true);

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.method === "post") send(form, event.submitter);
  else search(form);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-swap]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  inTurn(async () => {
    await load(link.getAttribute("href"), { history: "push" });
    document.getElementById(link.dataset.escape)?.focus();
  });
});

// A link waits for what is being stored.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]:not([target], [href^='#'])");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || !isSending()) return;
  event.preventDefault();
  inTurn(() => document.querySelector(".error") || server.go(link.getAttribute("href")));
});

let shown = location.pathname + location.search;
document.addEventListener("swapped", () => (shown = location.pathname + location.search));
addEventListener("popstate", async ({ state }) => {
  const [left, address] = [shown, location.href];
  if (left === location.pathname + location.search) return;
  if (!(await mayLeave())) return history.pushState(null, "", left);
  await inTurn(() => load(address, { anew: true, history: location.href !== address && "replace" }));
  if (state?.top) scrollTo(0, state.top);
});
addEventListener("pageshow", (event) => {
  if (event.persisted) inTurn(() => load(location.href, { quiet: true }));
});

let pause;
document.addEventListener("input", ({ target: { form } }) => {
  clearTimeout(pause);
  if (form && "searches" in form.dataset) pause = setTimeout(() => search(form), PAUSE_IN_SEARCH_MS);
});

function search(form) {
  const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
  inTurn(() => load(`${location.pathname}?${query}`, { history: "replace", quiet: true }));
}

// Others' changes.
async function askForNews() {
  const { news, version } = document.querySelector("main").dataset;
  if (news && !document.hidden) {
    try {
      const reply = await server.fetch(news);
      if (document.body.classList.contains("offline")) document.querySelector("#no-answer")?.remove();
      document.body.classList.remove("offline");
      const isNew = !reply.ok || (await reply.text()) !== version;
      const address = new URL(location.href);
      if (isNew) await inTurn(() => address.href === location.href && load(address, { quiet: true }));
    } catch (error) {
      document.body.classList.toggle("offline", !error.told);
    }
  }
  await saveFailed();
  setTimeout(askForNews, NEWS_MS);
}
setTimeout(askForNews, NEWS_MS);
