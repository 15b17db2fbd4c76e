// Small comforts within a page. None of them changes anything that is stored.
const MESSAGE_MS = 7000;
const wide = matchMedia("(min-width: 60rem)");

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  const menu = document.querySelector("details.menu[open]");
  if (!menu) return document.querySelector("[data-escape]")?.click();
  menu.open = false;
  menu.querySelector("summary").focus();
});

document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll("details.menu[open]")) menu.open = menu.contains(event.target);
  if (event.target.closest("[data-dismiss]")) {
    event.preventDefault();
    document.getElementById("messages").replaceChildren();
  }
  if (event.target.closest("[data-another]")) {
    const row = event.target.closest("[data-rows]").querySelector(".row[hidden]");
    row.hidden = false;
    row.querySelector("input, select").focus();
    event.target.closest("[data-another]").hidden = !row.nextElementSibling.matches(".row");
  }
  if (!wide.matches && event.target.closest("[data-open-if-wide] a, [data-open-if-wide] button")) {
    event.target.closest("[data-open-if-wide]").open = false;
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.dataset.filter) filter(target);
});

function filter(field) {
  const words = field.value.toLowerCase().split(/\s+/);
  for (const item of document.getElementById(field.dataset.filter).querySelectorAll("[data-filtered]")) {
    const text = item.textContent.toLowerCase();
    item.hidden = !words.every((word) => text.includes(word));
  }
}

// A roll that is placed once too often is taken from another ability, which gets the one that was there.
document.addEventListener("change", ({ target }) => {
  const placing = target.closest("[data-rolls]");
  if (!placing) return;
  const holders = [...placing.querySelectorAll("select")].filter((each) => each.value === target.value);
  const rolled = placing.dataset.rolls.split(" ").filter((each) => each === target.value);
  if (holders.length > rolled.length) {
    const other = holders.find((each) => each !== target);
    if (other) other.value = other.placed = target.placed;
  }
  target.placed = target.value;
});

let fading, newest;
function prepare() {
  for (const each of document.querySelectorAll("[data-rolls] select")) each.placed = each.value;
  for (const each of document.querySelectorAll("[data-filter]")) filter(each);
  for (const each of document.querySelectorAll("[data-open-if-wide]")) each.open ||= wide.matches;
  for (const rows of document.querySelectorAll("[data-rows]")) {
    const all = [...rows.querySelectorAll(".row")];
    const last = all.findLastIndex((row) => row.querySelector("input, select").value);
    all.forEach((row, index) => (row.hidden = index > Math.max(0, last)));
  }
  // What scrolls must be reachable by keyboard.
  for (const each of document.querySelectorAll(".document table, .excerpt")) {
    if (each.scrollWidth > each.clientWidth) each.tabIndex = 0;
  }
  // On a phone, a map is wider than the screen.
  for (const frame of document.querySelectorAll(".map-frame:has(.chosen, .party-flag)")) {
    const marked = frame.querySelector(".chosen") ?? frame.querySelector(".party-flag");
    const [hex, seen] = [marked, frame].map((each) => each.getBoundingClientRect());
    if (hex.left < seen.left || hex.right > seen.right) {
      frame.scrollLeft += hex.left - seen.left - seen.width / 2;
    }
  }
  // A new day comes above the others, where it could be out of sight.
  const days = document.querySelector("[data-newest]");
  if (wide.matches && days?.dataset.newest !== newest && days?.getBoundingClientRect().top < 0) {
    days.scrollIntoView();
  }
  newest = days?.dataset.newest;
  clearTimeout(fading);
  fading = setTimeout(fade, MESSAGE_MS);
}

function fade() {
  const message = document.querySelector(".message:not(.lasting)");
  if (message?.matches(":hover, :focus-within")) fading = setTimeout(fade, MESSAGE_MS);
  else message?.remove();
}

document.addEventListener("swapped", prepare);
wide.addEventListener("change", prepare);
prepare();
