// Makes one tree like another with few changes, so that focus, scrolling and open folds stay.

const CONTROLS = "input:not([type=hidden]), textarea, select";

// With `isNews`, the page was not asked for: messages, and forms that are being filled in, are left alone.
export function morph(old, fresh, isNews) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.matches("#progress") || (isNews && (old.matches("#messages") || isInUse(old)))) return;
  // What is typed in a control is not in the tree.
  const isControl = old.matches(CONTROLS);
  if (!isControl && old.isEqualNode(fresh) && !old.querySelector(CONTROLS)) return;
  copyAttributes(old, fresh);
  if (isControl) morphControl(old, fresh);
  else morphChildren(old, fresh, isNews);
}

function isInUse(element) {
  return element.matches("form") && (element.isEdited || element.querySelector(".error"));
}

function copyAttributes(old, fresh) {
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

function morphControl(old, fresh) {
  if (old.type === "search" || old.form?.isEdited) return;
  const { value, checked } = fresh;
  // The server trims what it stores, which must not take the space that was just typed.
  const isBeingWritten = old === document.activeElement && old.value.trim() === value.trim();
  if (old.matches("select") && !old.isEqualNode(fresh)) old.replaceChildren(...fresh.childNodes);
  if (old.value !== value && !isBeingWritten) old.value = value;
  if (old.matches("input")) old.checked = checked;
}

function morphChildren(old, fresh, isNews) {
  const wanted = new Set([...fresh.children].map(idOf));
  const byId = new Map();
  for (const child of [...old.children]) {
    if (idOf(child) && wanted.has(idOf(child))) byId.set(idOf(child), child);
    else if (idOf(child)) child.remove();
  }
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    const match = idOf(child) ? byId.get(idOf(child)) : firstLike(next, child);
    if (!match || match.nodeName !== child.nodeName) {
      old.insertBefore(child, next);
      continue;
    }
    // Moving an element takes its focus, so what stands before it gives way instead.
    while (next !== match && !idOf(next)) next = drop(next);
    if (next === match) next = next.nextSibling;
    else old.insertBefore(match, next);
    morph(match, child, isNews);
  }
  while (next) next = drop(next);
}

function firstLike(from, wanted) {
  let node = from;
  while (node instanceof Text && wanted.nodeType !== Node.TEXT_NODE) node = node.nextSibling;
  return node && !idOf(node) && node.nodeName === wanted.nodeName ? node : null;
}

function drop(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

// A form's own `id` is hidden by a field of that name.
function idOf(node) {
  return node.getAttribute?.("id");
}
