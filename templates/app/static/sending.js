// Asks the server for a page, and puts it in the place of this one.
import { morph } from "./morph.js";
import { reasonFor, warn, working } from "./progress.js";
import { server } from "./server.js";

let queue = Promise.resolve();

// One request at a time, so that the pages come in the order of the taps.
export function inTurn(work) {
  queue = queue.then(work).catch((error) => warn(reasonFor(error), "no-answer"));
  return queue;
}

let unsent = 0;
export const isSending = () => unsent > 0;

// A tap that ends the writing was made before the writing was saved, and is not stale for that.
let saved = [];
function savedAs(version) {
  return version && version === saved[0] && document.querySelector("[name=version]")?.value === saved[1]
    ? saved[1]
    : version;
}

export function send(form, button) {
  // A tap means what the page said when it was made. Writing is sent as it stands when its turn comes.
  const read = () => [form.getAttribute("action"), new FormData(form, button?.form === form ? button : null)];
  const tapped = "savesItself" in form.dataset ? null : read();
  unsent += 1;
  return inTurn(async () => {
    if (!tapped && !form.isEdited && !button) return;
    const [action, fields] = tapped ?? read();
    const version = savedAs(fields.get("version"));
    if (version) fields.set("version", version);
    const hasFiles = form.enctype === "multipart/form-data";
    const wasEdited = form.isEdited;
    form.isEdited = form.hasFailed = false;
    try {
      const body = hasFiles ? fields : new URLSearchParams(fields);
      const request = { method: "POST", body, keepalive: document.hidden && !tapped };
      await load(action, { history: "push", from: form, request });
      if (!tapped && version && !form.querySelector(".error") && !document.querySelector(".message.bad")) {
        saved = [version, document.querySelector("[name=version]")?.value];
      }
    } catch (error) {
      form.isEdited ||= wasEdited;
      form.hasFailed = true;
      throw error;
    }
  }).finally(() => (unsent -= 1));
}

// A `quiet` page is news, and moves neither the focus nor the messages. One that is `anew` keeps nothing.
export async function load(address, { request, ...how } = {}) {
  const asked = server.fetch(address, request).then(async (reply) => [reply.url, await reply.text()]);
  const [url, html] = await (how.quiet ? asked : working(asked));
  put(new URL(url), html, { ...how, isPost: url === new URL(address, location.href).href && request });
}

export function put(url, html, { history: step, quiet, anew, from, isPost }) {
  const page = new DOMParser().parseFromString(html, "text/html");
  if (!page.querySelector("main")) throw new Error("This is no page of ours.");
  const hasFailed = page.querySelector(".error, .message.bad, #refused");
  // A reload may show a problem again, but should not repeat good news.
  if (!hasFailed) url.searchParams.delete("told");
  const isElsewhere = anew || url.pathname !== location.pathname;
  const focused = page.querySelector("[data-focus]");
  const isNewStep = focused && !isShown(focused);

  if (step && !isPost) {
    const isSame = withoutTold(url) === withoutTold(new URL(location.href));
    const isPassing = !isElsewhere && (url.searchParams.has("number") || location.search.includes("number="));
    history[step === "replace" || isSame || isPassing ? "replaceState" : "pushState"](null, "", url);
  }
  document.title = page.title;
  for (const name of ["lang", "data-theme", "data-game"]) {
    document.documentElement.setAttribute(name, page.documentElement.getAttribute(name));
  }
  if (isElsewhere) {
    document.querySelector("main").replaceChildren();
    scrollTo(0, 0);
  }
  if (!quiet) closeMenus(from);
  const active = document.activeElement;
  morph(document.body, page.body, quiet);
  document.dispatchEvent(new Event("swapped"));
  if (!quiet) moveFocus(isElsewhere, isNewStep, active);
}

// A step is known by the ids of its heading and of what holds it.
function isShown(element) {
  const now = document.querySelector("[data-focus]");
  const ids = (each) => `${each.id} ${each.parentElement.closest("[id]").id}`;
  return now && ids(now) === ids(element);
}

function moveFocus(isElsewhere, isNewStep, active) {
  const wrong = document.querySelector("[aria-invalid=true], #refused");
  const step = (isElsewhere || isNewStep) && document.querySelector("[data-focus]");
  const target = wrong || step || (isElsewhere && document.querySelector("h1"));
  if (target) {
    target.focus({ preventScroll: true });
    if (!target.closest(".opened")) target.scrollIntoView({ block: "nearest" });
    if (step && !wrong && step.matches("h1")) scrollTo(0, 0);
  } else if (document.querySelector(".error")) {
    document.querySelector(".error").scrollIntoView({ block: "nearest" });
  } else if (active.disabled) {
    active.closest("li, form")?.querySelector("button:enabled")?.focus({ preventScroll: true });
  }
}

function closeMenus(from) {
  if (from?.id === "form-preferences") return;
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (menu.contains(document.activeElement)) menu.querySelector("summary").focus();
    menu.open = false;
  }
}

function withoutTold(url) {
  const query = [...url.searchParams].filter(([key]) => key !== "told");
  return `${url.pathname}?${new URLSearchParams(query)}`;
}
