// What a document's style sheets say about paper, for a frame on the screen to go by.

const PAPERS = {
  a5: ["148mm", "210mm"],
  a4: ["210mm", "297mm"],
  a3: ["297mm", "420mm"],
  letter: ["8.5in", "11in"],
  legal: ["8.5in", "14in"],
};
const SIDES = ["top", "right", "bottom", "left"];

// Turns on the rules for print, and gives each element its page's name as `--page`.
export function styleAsPaper(paper) {
  for (const rule of rulesIn(paper)) {
    if (rule.media) {
      const other = (medium) => (medium === "print" ? "screen" : "print");
      rule.media.mediaText = rule.media.mediaText.replace(/\b(print|screen)\b/g, other);
    }
    const name = rule.style?.getPropertyValue("page");
    if (name) rule.style.setProperty("--page", name === "auto" ? "inherit" : name);
  }
}

// Chromium prints borders in whole pixels. On a fine screen they are thinner, which adds up in a long table.
export function roundBorders(paper) {
  const edges = [...paper.body.querySelectorAll(":not(svg *)")].flatMap((element) => {
    const style = getComputedStyle(element);
    const names = SIDES.map((side) => `border-${side}-width`);
    return names.map((name) => [element, name, parseFloat(style.getPropertyValue(name))]);
  });
  for (const [element, name, width] of edges.filter(([, , width]) => width % 1)) {
    // The screen rounds down to its own pixels: it has done so already, and will again.
    const whole = Math.floor(width + 0.99 / devicePixelRatio) || 1;
    element.style.setProperty(name, `${(Math.round(whole * devicePixelRatio) + 0.01) / devicePixelRatio}px`);
  }
}

// In pixels: the paper's `length`, and the `width` and `height` inside its margins.
export function pageNamed(paper, name) {
  const rules = [...rulesIn(paper)].filter((rule) => rule.type === CSSRule.PAGE_RULE);
  const own = ["", name].flatMap((selector) => rules.filter((rule) => rule.selectorText === selector));
  const last = (property) => own.map((rule) => rule.style.getPropertyValue(property)).findLast(Boolean);
  const [across, length] = sizeOf(last("size") ?? "").map((each) => pixels(paper, each));
  const [top, right, bottom, left] = SIDES.map((side) => pixels(paper, last(`margin-${side}`) ?? "0"));
  // Chromium rounds a page up when it prints.
  return { length, width: Math.ceil(across - left - right), height: Math.ceil(length - top - bottom) };
}

function sizeOf(size) {
  const words = size.toLowerCase().split(" ");
  const lengths = words.filter((each) => /^[\d.]/.test(each));
  if (lengths.length) return [lengths[0], lengths.at(-1)];
  const upright = words.map((each) => PAPERS[each]).find(Boolean) ?? PAPERS.a4;
  return words.includes("landscape") ? upright.toReversed() : upright;
}

function pixels(paper, length) {
  const ruler = paper.head.appendChild(paper.createElement("div"));
  ruler.style.setProperty("margin-top", length, "important");
  const found = parseFloat(getComputedStyle(ruler).marginTop) || 0;
  ruler.remove();
  return found;
}

function* rulesIn(holder) {
  for (const rule of holder.styleSheets ?? holder.cssRules ?? []) {
    // A linked sheet was refused, and cannot be read.
    if (rule.href) continue;
    if (rule.parentStyleSheet) yield rule;
    yield* rulesIn(rule);
  }
}
