// Files that come in, and files and printouts that go out.
import { pagesSet, reasonFor, warn, working } from "./progress.js";
import { inTurn, put, send } from "./sending.js";
import { server } from "./server.js";

const TICK_MS = 500;
const KEEP_FILE_MS = 60_000;

document.addEventListener("change", ({ target }) => {
  if (target.type === "file" && target.files.length) upload(target);
});

document.addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", Boolean(dropField()));
});
document.addEventListener("dragleave", (event) => {
  if (!event.relatedTarget) document.body.classList.remove("dropping");
});
document.addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  const field = dropField(event.dataTransfer.files[0]);
  if (field) upload(Object.assign(field, { files: event.dataTransfer.files }));
});

// The page's own place for files, or else the one that every page has. One for pictures takes no other file.
function dropField(file) {
  const fields = [...document.querySelectorAll(":is(.drop, #form-anywhere) input[type=file]")];
  return fields.find((field) => !file || !field.accept || file.type.startsWith("image/"));
}

function upload(field) {
  const { mostBytes, tooLarge } = document.body.dataset;
  if ([...field.files].reduce((sum, file) => sum + file.size, 0) > mostBytes) warn(tooLarge);
  else send(field.form);
  field.value = "";
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-download], a[data-print]");
  if (!link) return;
  link.closest("details.menu")?.removeAttribute("open");
  if (link.dataset.print === "pdf") {
    working(untilPrinted(), { isPrinting: true });
    return;
  }
  event.preventDefault();
  // What is being stored comes first.
  inTurn(() => {}).then(() => download(link.href));
});

export async function download(address) {
  try {
    const asked = server.fetch(address).then(async (reply) => [reply, await reply.blob()]);
    const [reply, file] = await working(asked, { isPrinting: true });
    const name = nameOf(reply.headers.get("Content-Disposition"));
    if (!reply.ok) return put(new URL(location.href), await file.text(), {});
    if (!name) return print(file, reply.headers.get("Save-File"));
    const link = document.createElement("a");
    Object.assign(link, { href: URL.createObjectURL(file), download: name });
    link.click();
    document.dispatchEvent(new Event("downloaded"));
    setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
  } catch (error) {
    warn(reasonFor(error));
  }
}

function nameOf(header) {
  const encoded = /filename\*=UTF-8''([^;]+)/.exec(header ?? "");
  return encoded ? decodeURIComponent(encoded[1]) : /filename="?([^";]+)/.exec(header ?? "")?.[1];
}

// The pages get a tab of their own. A browser opens one only just after a tap, so the link to it stays.
let paper;
function print(file, saveAddress) {
  URL.revokeObjectURL(paper);
  paper = URL.createObjectURL(file);
  const words = document.body.dataset;
  const button = (text, href, more) => element("a", { class: "button", href, ...more }, text);
  const address = new URL(`paper.html#${paper}`, import.meta.url);
  const tab = button(words.print, address, { class: "button primary", target: "_blank", rel: "noopener" });
  const actions = element("div", { class: "actions" }, tab);
  if (saveAddress) actions.append(button(words.saveFile, saveAddress, { "data-download": "" }));
  actions.append(button(words.close, "#", { "data-dismiss": "" }));
  const text = element("p", {}, saveAddress ? `${words.ready} ${words.keepSave}` : words.ready);
  const message = element("div", { id: "printout", class: "message lasting" });
  message.append(element("div", {}, text, actions));
  document.getElementById("messages").replaceChildren(message);
  if (navigator.userActivation?.isActive) tab.click();
}

function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

async function untilPrinted() {
  do await new Promise((resolve) => setTimeout(resolve, TICK_MS));
  while (await pagesSet());
}
