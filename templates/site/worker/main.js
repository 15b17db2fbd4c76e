// Answers the page's requests with the app, one at a time. A change is stored before its reply leaves.
import { root } from "../place.js";
import { Failure } from "./failure.js";
import { Folder } from "./folder.js";
import { KeptCache } from "./kept-cache.js";
import { addPart, startPython } from "./runtime.js";

const FOLDER = "/home/Saga Builder";
const MOST_TRIES = 20;

let python, host, folder, cache;
let queue = begin().catch((error) => fatal(error, "site_cannot_start"));

onmessage = ({ data }) => {
  queue = queue.then(() => follow(data)).then(
    (reply) => postMessage({ id: data.id, ...reply }, [reply.body.buffer]),
    (error) => (error instanceof Failure ? postMessage({ id: data.id, failed: error.key }) : fatal(error)),
  );
};

async function begin() {
  const started = await startPython((progress) => postMessage({ progress }));
  python = started.python;
  folder = new Folder(python.FS, FOLDER);
  cache = new KeptCache(python.FS);
  host = started.host(FOLDER);
  await cache.recall();
  postMessage({ started: true });
}

// After any other error, Python's memory cannot be trusted.
function fatal(error, key = "site_crashed") {
  if (!(error instanceof Failure)) console.error(error);
  postMessage({ fatal: error.key ?? key });
}

async function follow(request) {
  const reply = await carryOut(request);
  const next = new Headers(reply.headers).get("Location");
  if (!next) return { ...reply, url: request.url.split("#")[0] };
  const headers = { "Accept-Language": request.headers["Accept-Language"] };
  return follow({ url: new URL(next, request.url).href, method: "GET", headers, body: new ArrayBuffer() });
}

// If another tab has stored something meanwhile, the request is run again on top of that.
async function carryOut(request) {
  const isChange = request.method === "POST";
  for (let tries = 0; tries < MOST_TRIES; tries += 1) {
    const reply = await withAnswers(request, isChange);
    try {
      const count = await folder.store();
      // The page that follows may be stopped, and the change must then not be made again.
      if (count && isChange) postMessage({ stored: request.id });
      if (count !== null) return reply;
    } catch (error) {
      // A page can be read, and a copy taken, however full the storage is.
      if (!isChange) return reply;
      host.forget();
      throw new Failure(error?.name === "QuotaExceededError" ? "site_full" : "site_refused", error);
    } finally {
      folder.dropChanges();
      cache.keep();
    }
    host.forget();
  }
  throw new Failure("site_failed");
}

async function withAnswers(request, isChange) {
  const answers = {};
  for (;;) {
    const isUnread = await folder.catchUp().then(() => false, () => true);
    if (isUnread && isChange) throw new Failure("site_refused");
    const reply = run(request, answers);
    if (!reply.question) return { ...reply, isUnread };
    folder.dropChanges();
    answers[reply.question] = await answerTo(...JSON.parse(reply.question));
  }
}

function run({ url, method, headers, body }, answers) {
  const { pathname, search } = new URL(url);
  const path = pathname.slice(root.pathname.length - 1);
  const head = JSON.stringify({ method, path, query: search.slice(1), headers, answers });
  const reply = host.answer(head, new Uint8Array(body));
  const [text, bytes] = reply.toJs();
  reply.destroy();
  return { ...JSON.parse(text), body: bytes };
}

async function answerTo(job, question) {
  if (job === "part") {
    await cache.shipped(() => addPart(python, question));
    return "null";
  }
  const { port1, port2 } = new MessageChannel();
  postMessage({ job, question }, [port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  port1.close();
  if (!data.answer) throw new Failure("site_failed");
  return data.answer;
}
