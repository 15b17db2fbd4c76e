// Lays out a galley as WeasyPrint does, and gives its leaves. See builder/render/paging/galley.py.
// A screen has no pages, so what lies between two forced breaks is shown alone, with columns for pages.
import { toBase64 } from "../base64.js";
import { pageNamed, roundBorders, styleAsPaper } from "../page-rules.js";

const ENDLESS_PAGE = "galley";
const ENDLESS = 10_000_000;
const LOOK_MS = 10;
const GAP = 1000;
const FORCED = /^(page|always|left|right|recto|verso)$/;
const HOLDS_BLOCKS = /^(block|flow-root|list-item|table|table-row-group)$/;
const FONT = /url\(font:([\w-]+\.ttf)\)/g;
const STYLE = `
  html { position: relative; overflow: hidden; column-fill: auto; column-gap: ${GAP}px }
  [data-away] { display: none !important }
  [data-begun] { margin-top: 0 !important; border-top: 0 !important; padding-top: 0 !important }
`;

export default async function galley(html) {
  const frame = await emptyFrame();
  try {
    const paper = frame.contentDocument;
    const root = paper.documentElement;
    root.innerHTML = await withFonts(html);
    paper.head.append(Object.assign(paper.createElement("style"), { textContent: STYLE }));
    styleAsPaper(paper);
    roundBorders(paper);
    await untilLoaded(paper);
    // What is to be kept together, and yet has a forced break inside, begins a page too.
    const split = stretchesOf(paper.body).flatMap(({ goOn }) => [...goOn]);
    const stretches = stretchesOf(paper.body, new Set(split.filter(isKeptTogether)));
    for (const { parts } of stretches) mark(parts, "data-away", true);
    const leaves = [];
    for (const each of stretches) {
      // A tap, such as on Stop, gets its turn between them.
      await globalThis.scheduler?.yield?.();
      leaves.push(...leavesOf(each, root, pageNamed(paper, each.name)));
    }
    return leaves;
  } finally {
    frame.remove();
  }
}

// A pack's templates may have written the HTML. The sandbox stops script, and the frame's policy all else.
async function emptyFrame() {
  const frame = document.createElement("iframe");
  Object.assign(frame, { sandbox: "allow-same-origin", src: new URL("../galley.html", import.meta.url) });
  frame.style.cssText = "position: fixed; top: 0; left: 0; width: 1px; height: 1px; visibility: hidden";
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  // The body is swapped for each page.
  document.documentElement.append(frame);
  await loaded;
  return frame;
}

const fontFiles = new Map();

async function withFonts(html) {
  const missing = [...html.matchAll(FONT)].map(([, name]) => name).filter((name) => !fontFiles.has(name));
  await Promise.allSettled(
    missing.map(async (name) => {
      const reply = await fetch(new URL(`../fonts/${name}`, import.meta.url));
      if (reply.ok) fontFiles.set(name, await toBase64(await reply.blob()));
    }),
  );
  return html.replace(FONT, (_, name) => `url(data:font/ttf;base64,${fontFiles.get(name) ?? ""})`);
}

// WebKit calls no listener and settles no promise in a frame that may run no script.
async function untilLoaded({ fonts, images }) {
  for (const each of fonts) each.load().catch(() => {});
  while ([...fonts].some((it) => it.status === "loading") || [...images].some((it) => !it.complete)) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
  }
}

const isKeptTogether = (element) => /^avoid(-page)?$/.test(getComputedStyle(element).breakInside);

// Each has its page's `name`, its `parts`, and those of them that `goOn` in the next.
function stretchesOf(body, firstOnAPage = new Set()) {
  const stretches = [{ name: null, parts: new Set(), goOn: new Set() }];
  const open = [];
  let isBroken = false;

  function walk(element) {
    const style = getComputedStyle(element);
    if (!isBlock(style)) return stretches.at(-1).parts.add(element);
    isBroken ||= FORCED.test(style.breakBefore) || firstOnAPage.has(element);
    const children = HOLDS_BLOCKS.test(style.display) ? [...element.children] : [];
    open.push(element);
    if (children.some((each) => isBlock(getComputedStyle(each)))) children.forEach(walk);
    else place(style.getPropertyValue("--page").trim());
    open.pop();
    isBroken ||= FORCED.test(style.breakAfter);
  }

  function place(name) {
    const last = stretches.at(-1);
    last.name ??= name;
    if (isBroken || name !== last.name) {
      last.goOn = new Set(open.filter((each) => last.parts.has(each)));
      stretches.push({ name, parts: new Set(), goOn: new Set() });
    }
    isBroken = false;
    for (const each of open) stretches.at(-1).parts.add(each);
  }

  [...body.children].forEach(walk);
  return stretches;
}

function isBlock({ display, position, cssFloat }) {
  return !/^(none|inline)/.test(display) && !/absolute|fixed/.test(position) && cssFloat === "none";
}

function leavesOf({ name, parts, goOn }, root, { length, width, height }) {
  const isEndless = name === ENDLESS_PAGE;
  const sizes = isEndless ? ["auto", "auto"] : [`${height}px`, `${width}px`];
  Object.assign(root.style, { width: `${width}px`, height: sizes[0], columnWidth: sizes[1] });
  mark(parts, "data-away", false);
  const leaves = [];
  const leaf = (nth) => (leaves[nth] ??= { height: isEndless ? ENDLESS : length, boxes: {} });
  leaf(0);
  for (const element of root.querySelectorAll("[id]:not([data-away], [data-away] *)")) {
    for (const { left, top, right, bottom } of element.getClientRects()) {
      const nth = isEndless ? 0 : Math.max(0, Math.floor((left + GAP / 2) / (width + GAP)));
      leaf(nth).boxes[element.id] ??= [left, top, right, goOn.has(element) ? leaf(nth).height : bottom];
    }
  }
  mark(parts, "data-away", true);
  mark(goOn, "data-begun", true);
  return Array.from(leaves, (_, nth) => leaf(nth));
}

function mark(elements, attribute, isOn) {
  for (const each of elements) each.toggleAttribute(attribute, isOn);
}
