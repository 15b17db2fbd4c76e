// The page's side of the worker that runs Python: `fetch` for the app's addresses, and a way to stop it.
import { encoded } from "./forms.js";
import { button, failure, say } from "./words.js";

const STOPPABLE_MS = 3000;

let worker, started, wasUnread;
let requests = 0;
const waiting = new Map();
const overdue = new Set();
const stored = new Set();

// Whether the last page was made without the storage, which could not be read.
export const isUnread = () => wasUnread;

export function start(onProgress = () => {}) {
  onProgress(0);
  worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
  started = new Promise((resolve, reject) => {
    const fail = (key) => {
      reject(failure(key));
      end(key);
    };
    worker.onerror = () => fail(navigator.onLine ? "site_cannot_start" : "site_no_network");
    worker.onmessage = ({ data, ports }) => {
      if ("progress" in data) onProgress(data.progress);
      else if (data.started) resolve();
      else if (data.stored) noteStored(data.stored);
      else if (data.fatal) fail(data.fatal);
      else if (data.job) doJob(data, ports[0]);
      else waiting.get(data.id)?.(data);
    };
  });
  return started;
}

export async function ask(address, { method = "GET", body } = {}) {
  const [type, bytes] = await encoded(body);
  const headers = { "Accept-Language": navigator.languages.join(","), "Content-Type": type };
  const message = { id: ++requests, url: new URL(address, location.href).href, method, headers, body: bytes };
  await (worker ? started : start());
  const answered = new Promise((resolve) => waiting.set(message.id, resolve));
  worker.postMessage(message, [message.body]);
  const reply = await stoppable(answered).finally(() => waiting.delete(message.id));
  const isStored = stored.delete(message.id);
  if (reply.failed) throw failure(isStored ? "site_stored_unseen" : reply.failed);
  wasUnread = reply.isUnread;
  return Object.defineProperty(new Response(reply.body, reply), "url", { value: reply.url });
}

// The next request starts a new one, from what is stored.
function end(key) {
  worker?.terminate();
  worker = null;
  for (const resolve of waiting.values()) resolve({ failed: key });
}

async function doJob({ job, question }, port) {
  try {
    const { default: work } = await import(`./jobs/${job}.js`);
    port.postMessage({ answer: JSON.stringify((await work(question)) ?? null) });
  } catch (error) {
    reportError(error);
    port.postMessage({});
  }
}

function noteStored(id) {
  stored.add(id);
  document.dispatchEvent(new Event("stored"));
}

async function stoppable(answered) {
  const timer = setTimeout(() => overdue.add(answered) && offerStop(), STOPPABLE_MS);
  try {
    return await answered;
  } finally {
    clearTimeout(timer);
    if (overdue.delete(answered) && !overdue.size) {
      document.querySelector("#progress button")?.remove();
      document.getElementById("progress").hidden = true;
    }
  }
}

function offerStop() {
  const progress = document.getElementById("progress");
  // News is fetched without a word, and can run away too.
  if (progress.hidden) progress.firstElementChild.textContent = say("working");
  progress.hidden = false;
  if (!progress.querySelector("button")) progress.append(button("site_stop", () => end("site_stopped")));
}
