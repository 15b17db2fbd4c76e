// A link would load the shell and start Python again, so its page is fetched and swapped in instead.
import { build, root } from "./place.js";
import { inTurn, load } from "./static/sending.js";
import { server } from "./static/server.js";
import { mayLeave } from "./static/writing.js";

export async function show(address, how = { quiet: true }) {
  const { hash } = new URL(address, location.href);
  await load(address, { anew: true, ...how });
  if (!hash) return;
  history.replaceState(history.state, "", hash);
  document.getElementById(hash.slice(1))?.scrollIntoView();
}

export function followLinks() {
  // It gives nothing to wait for, as it may be called in a turn that it must come after.
  server.go = (address) => void go(address);
  // On the window, so that the app's own listeners come first.
  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target], [download], [href^='#'])");
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const address = new URL(link.getAttribute("href"), location.href).href;
    if (!address.startsWith(root.href) || address.startsWith(root.href + build)) return;
    event.preventDefault();
    server.go(address);
  });
}

async function go(address) {
  if (!(await mayLeave())) return;
  history.replaceState({ top: scrollY }, "");
  inTurn(() => show(address, { history: "push" }));
}
