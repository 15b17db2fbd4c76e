// A hero's link: opening the one in the address, and passing one on.
import { send } from "./sending.js";

// The app is never sent a fragment, so it is posted. It leaves the address, or Back would open it again.
function openLink() {
  const form = document.getElementById("form-opened-link");
  if (!form || !/^#hero(=|%(25)*3d)/i.test(location.hash)) return;
  form.elements.link.value = location.hash;
  history.replaceState(history.state, "", location.pathname + location.search);
  send(form);
}
addEventListener("hashchange", openLink);
openLink();

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy], [data-share]");
  if (!button) return;
  const field = document.getElementById(button.dataset.copy ?? button.dataset.share);
  const status = button.parentElement.querySelector("[role=status]");
  if (button.dataset.copy) copy(field, status);
  else share(field, status);
});

async function copy(field, status) {
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // A shared table is not encrypted, and such a page has only the old way.
    field.select();
    isCopied = document.execCommand("copy");
  }
  status.textContent = isCopied ? status.dataset.copied : status.dataset.failed;
}

async function share(field, status) {
  try {
    await navigator.share(field.value.startsWith("#") ? { text: field.value } : { url: field.value });
  } catch (error) {
    if (error.name !== "AbortError") copy(field, status);
  }
}

function offerSharing() {
  for (const button of document.querySelectorAll("[data-share]")) button.hidden = !navigator.share;
}
document.addEventListener("swapped", offerSharing);
offerSharing();
