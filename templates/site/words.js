// What the shell says, in the page's language.
import { WORDS } from "./built.js";

export function say(key) {
  return WORDS[key][document.documentElement.lang] ?? WORDS[key].en;
}

// An error that the app's script shows as it is.
export function failure(key) {
  return Object.assign(new Error(key), { told: say(key) });
}

export function button(key, onClick) {
  const element = Object.assign(document.createElement("button"), { className: "button" });
  element.textContent = say(key);
  element.addEventListener("click", onClick);
  return element;
}
