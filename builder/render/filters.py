"""How templates write numbers and text. Nothing here knows a rule."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from builder.content.library import Library
from builder.engine.cards import cards_of
from builder.render.alike import merged
from builder.render.compact import fitted, text_height
from builder.render.heights import height_of
from builder.render.marks import marked
from builder.render.notes import line_count, paged
from builder.render.portions import lines_taken, portions, shortened

if TYPE_CHECKING:
    from builder.engine.stats import Part, Stat


class Labels:
    """`t.day` is a label, and `t("day_n", n=3)` one with its blanks filled in."""

    def __init__(self, content: Library) -> None:
        self._content = content

    def __call__(self, key: str, /, **values: object) -> str:
        return self._content.say(key, **values)

    def __getattr__(self, key: str) -> str:
        # The sandbox probes every callable for such attributes.
        if key.startswith("_") or key in ("unsafe_callable", "alters_data", "jinja_pass_arg"):
            raise AttributeError(key)
        return self._content.say(key)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def first_name(name: str, everyone: Iterable[str]) -> str:
    """The whole name, if another's begins the same."""
    first = name.split()[:1]
    shared = any(each != name and each.split()[:1] == first for each in everyone)
    return name if shared else "".join(first)


def minus(text: object) -> str:
    return str(text).replace("-", "−")


def decimal(content: Library, number: float, places: int | None = None) -> str:
    digits = f"{float(number):g}" if places is None else f"{float(number):.{places}f}"
    return minus(digits).replace(".", content.say("decimal_point"))


def percent(content: Library, share: float, places: int = 0) -> str:
    """What is merely very likely or unlikely is never rounded to certain."""
    step, value = 10**-places, float(share) * 100
    bound = "<" if 0 < value < step / 2 else ">" if share < 1 and 100 - step / 2 <= value < 100 else ""
    shown = min(max(value, step), 100 - step) if bound else value
    return content.say("percent", n=bound + decimal(content, shown, places))


def parts(stat: "Stat") -> str:
    """As in 10 base + 4 mail − 1 DEX. Parts that add nothing are left out, unless they are all there is."""
    text = " ".join(
        f"{'−' if each['value'] < 0 else '+'}\u00a0{abs(each['value'])}\u00a0{each['label']}"
        for each in _telling(stat)
    )
    return re.sub("^\\+\u00a0|(?<=^−)\u00a0", "", text)


def terms(stat: "Stat") -> str:
    """As in +1 class +2 STR, where a bare 1 would read as first."""
    return " ".join(f"{signed(each['value'])}\u00a0{each['label']}" for each in _telling(stat))


def _telling(stat: "Stat") -> list["Part"]:
    return [each for each in stat["parts"] if each["value"]] or stat["parts"][:1]


def sometimes(stat: "Stat") -> str:
    return "; ".join(f"{signed(each['value'])} {each['when'] or each['label']}" for each in stat["sometimes"])


def lines(text: str) -> Markup:
    return Markup("<br>").join(text.splitlines())


def markdown(text: str) -> Markup:
    """Emphasis, lists, headings and tables. HTML, links and images stay the text that they are."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table")
    html = parser.disable(["link", "image", "autolink", "reference", "entity"]).render(text)
    return Markup(re.sub(r"<(/?)h(\d)>", lambda tag: f"<{tag[1]}h{min(int(tag[2]) + 1, 4)}>", html))


def balanced(blocks: Sequence[tuple[float, str]], count: int) -> list[list[tuple[float, str]]]:
    """Blocks with their heights, dealt into so many columns of about one height. Each keeps their order."""
    columns: list[list[int]] = [[] for _ in range(count)]
    for nth in sorted(range(len(blocks)), key=lambda it: -blocks[it][0]):
        min(columns, key=lambda column: sum(blocks[it][0] for it in column)).append(nth)
    return [[blocks[nth] for nth in column] for column in sorted(map(sorted, columns)) if column]


WITHOUT_CONTENT = (
    *(first_name, signed, minus, parts, sometimes, lines, markdown, balanced),
    *(portions, lines_taken, shortened, cards_of, line_count, paged),
    *(marked, merged, terms, fitted, height_of, text_height),
)
