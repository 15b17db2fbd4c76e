"""What a layout editor would measure on the pages that WeasyPrint has set."""

from typing import NamedTuple

from weasyprint.formatting_structure import boxes

from builder.api.printouts import page_of

PT = 4 / 3


class Mark(NamedTuple):
    """A run of letters, or a picture. A letter's box is as high as its small letters, near enough."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float


class Page:
    def __init__(self, number, laid):
        self.number, self.anchors, self.links = number, laid.anchors, laid.links
        self.box = laid._page_box
        self.name = self.box.page_type.name
        self.boxes = [getattr(it, "_box", it) for it in self.box.children[0].descendants(placeholders=True)]
        self.marks = list(filter(None, map(mark_of, self.boxes)))

    @property
    def text(self):
        return " ".join(each.text for each in self.marks)

    def having(self, class_name):
        """Elements, each once."""
        elements = (each.element for each in self.boxes if each.element is not None)
        return list(dict.fromkeys(each for each in elements if class_name in classes(each)))

    @property
    def flows(self):
        """It is no cover, handout, sheet or page of cards."""
        return not (self.name or self.having("cover"))

    @property
    def fullness(self):
        """Down to the last letter or picture."""
        return (max(each.bottom for each in self.marks) - self.box.content_box_y()) / self.box.height

    def overlaps(self):
        found, ordered = [], sorted(self.marks, key=lambda each: each.top)
        for nth, one in enumerate(ordered):
            for other in ordered[nth + 1 :]:
                if other.top >= one.bottom - 0.5:
                    break
                if min(one.right, other.right) - max(one.left, other.left) > 1:
                    found.append((one.text, other.text))
        return found

    def strays(self):
        """What lies outside the margins."""
        left, top = self.box.content_box_x() - 1, self.box.content_box_y() - 1
        right, bottom = left + self.box.width + 3, top + self.box.height + 3
        return [
            it.text for it in self.marks if it.left < left or it.right > right or not top < it.bottom < bottom
        ]

    def references(self):
        """Each link's target, and the number that it prints."""
        found = {}
        for each in self.boxes:
            if isinstance(each, boxes.InlineBox) and "page" in classes(each.element):
                text = "".join(it.text for it in each.descendants() if isinstance(it, boxes.TextBox))
                found[each.element] = found.get(each.element, "") + "".join(filter(str.isdecimal, text))
        return [(link.get("href")[1:], int(number) if number else None) for link, number in found.items()]


def classes(element):
    return element.get("class", "").split()


def mark_of(box):
    # Cut marks lie round the cards.
    if isinstance(box, boxes.ReplacedBox) and "cut-marks" not in classes(box.element):
        x, y = box.content_box_x(), box.content_box_y()
        return Mark(f"<{box.element.get('class')}>", x, y, x + box.width, y + box.height, 99)
    if isinstance(box, boxes.TextBox) and box.text.strip():
        size, line = box.style["font_size"], box.position_y + box.baseline
        return Mark(box.text, box.position_x, line - size * 0.42, box.position_x + box.width, line, size / PT)
    return None


def pages_of(run):
    document = run.resources.caches.typesetter.lay_out(page_of(run))
    return [Page(number, each) for number, each in enumerate(document.pages, 1)]


def faults(pages):
    """All that is wrong on them, in words."""
    page_of_id = {key: each.number for each in reversed(pages) for key in each.anchors}
    for page in pages:
        at = f"page {page.number}"
        if not page.marks:
            yield f"{at} is blank"
        elif page.flows and page is not pages[-1] and page.fullness < 0.5:
            yield f"{at} is {page.fullness:.0%} full"
        yield from (f"{at}: {one!r} lies over {other!r}" for one, other in page.overlaps())
        yield from (f"{at}: {text!r} is in the margin" for text in page.strays() if page.flows)
        yield from (f"{at}: {it.text!r} is {it.size:.1f} pt" for it in page.marks if round(it.size, 2) < 8)
        for target, number in page.references():
            if page_of_id.get(target) != (number or page.number):
                yield f"{at} says that {target} is on {number}, not {page_of_id.get(target)}"
            if ("internal", target) not in (link[:2] for link in page.links):
                yield f"{at} has no link to {target}"


def fullness(pages):
    return [each.fullness for each in pages[:-1] if each.flows]
