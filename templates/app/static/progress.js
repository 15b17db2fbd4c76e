// Shows that work is going on, once it has taken long enough to be noticed.
import { server } from "./server.js";

const NOTICED_MS = 350;
const TICK_MS = 500;

export async function working(promise, { isPrinting } = {}) {
  const started = Date.now();
  let timer = setTimeout(tick, NOTICED_MS);
  let isDone = false;

  async function tick() {
    const words = document.body.dataset;
    const pages = isPrinting ? Number(await pagesSet()) : 0;
    if (isDone) return;
    const seconds = Math.floor((Date.now() - started) / 1000);
    show(pages ? words.setting.replace("#", pages) : `${words.working}${seconds > 1 ? ` ${seconds} s` : ""}`);
    timer = setTimeout(tick, TICK_MS);
  }

  try {
    return await promise;
  } finally {
    isDone = true;
    clearTimeout(timer);
    document.getElementById("progress").hidden = true;
  }
}

// Empty when nothing is being printed.
export function pagesSet() {
  const asked = server.fetch(document.body.dataset.printing);
  return asked.then((reply) => (reply.ok ? reply.text() : ""), () => "");
}

// The static site says why a request failed. Of a server, it is only known that it did not answer.
export function reasonFor(error) {
  return error?.told ?? document.body.dataset.offline;
}

export function warn(text, id = "warning") {
  const message = Object.assign(document.createElement("div"), { id, className: "message lasting bad" });
  message.append(Object.assign(document.createElement("p"), { textContent: text }));
  document.getElementById("messages").replaceChildren(message);
}

function show(text) {
  const progress = document.getElementById("progress");
  progress.firstElementChild.textContent = text;
  progress.hidden = false;
}
