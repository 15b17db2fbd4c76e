// Writing that saves itself, and must not be lost by leaving the page.
import { inTurn, isSending, send } from "./sending.js";
import { server } from "./server.js";

const PAUSE_MS = 1500;
const forms = () => [...document.querySelectorAll("[data-saves-itself]")];

// What is typed and not yet sent is the visitor's, and no news may overwrite it.
let pause;
document.addEventListener("input", ({ target }) => {
  const form = target.form;
  if (!form || target.type === "file") return;
  form.isEdited = true;
  clearTimeout(pause);
  if (form.dataset.savesItself === "true") pause = setTimeout(() => save(form), PAUSE_MS);
});
document.addEventListener("change", ({ target }) => {
  if (target.form && "savesItself" in target.form.dataset) save(target.form);
});
document.addEventListener("visibilitychange", () => document.hidden && forms().forEach(save));

addEventListener("beforeunload", (event) => {
  if (server.endsWithPage) forms().forEach(save);
  if (isUnsaved() || (server.endsWithPage && isSending())) event.preventDefault();
});

// For a way out that unloads nothing, of which the browser would not warn.
export async function mayLeave() {
  clearTimeout(pause);
  forms().forEach(save);
  await inTurn(() => {});
  return !isUnsaved() || confirm(document.body.dataset.unsaved);
}

export async function saveFailed() {
  for (const form of forms()) if (form.hasFailed) await save(form);
}

function isUnsaved() {
  const isLost = (form) => form.hasFailed || form.querySelector(".error");
  return forms().some((form) => form.querySelector("textarea") && isLost(form));
}

function save(form) {
  // After a refusal, it is for the visitor to say that it shall be stored.
  return form.isEdited && !form.querySelector(".error") && send(form);
}
