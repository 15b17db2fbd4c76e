"""A result as HTML, with the style sheets that go with it."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from builder.base.bundled import bundled
from builder.content.library import Library
from builder.render.templates import Templates

FONT_SCHEME = "font:"

_FAMILIES = {"Alegreya": "Alegreya", "AlegreyaSans": "Alegreya Sans", "Cinzel": "Cinzel"}
# Whatever a pack's template writes, a browser runs no script and fetches nothing.
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; form-action 'none'"
_BEYOND_THE_POLICY = re.compile(r"<(?=/?(?:meta|link|base|script|iframe|object|embed)\b)", re.IGNORECASE)


class Section(NamedTuple):
    """One command's results. `first` is the first item's place among them, and `number` the section's."""

    kind: str
    template: str
    items: Sequence[Any]
    layout: Sequence[str] = ()
    number: int = 0
    first: int = 1
    title: str = ""


@dataclass(frozen=True)
class Page:
    """All that printing needs, as text that can be sent to another process."""

    title: str
    language: str
    body: str
    css: str

    @property
    def has_fields(self) -> bool:
        return "<input" in self.body

    def html(self, head: str = "") -> str:
        return (
            f'<!DOCTYPE html>\n<html lang="{escape(self.language)}"><head><meta charset="utf-8">\n'
            f'<title>{escape(self.title)}</title><meta name="generator" content="Saga Builder">\n'
            f"{head}</head>\n<body>\n{self.body}\n</body></html>\n"
        )

    def standalone(self) -> str:
        """One file for a browser, with its fonts inside."""
        fonts = re.sub(
            rf"{FONT_SCHEME}([\w.-]+)",
            lambda name: (
                "data:font/ttf;base64,"
                + b64encode((bundled("templates") / "fonts" / name[1]).read_bytes()).decode()
            ),
            font_faces(self.css + self.body),
        )
        css = self.css.replace("</", "<\\/")
        return self.html(
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
            f'<meta name="viewport" content="width=820">\n<style>\n{css}\n{fonts}</style>'
        )


def font_faces(style: str) -> str:
    """The bundled fonts of the families that a style names."""
    rules = []
    for path in sorted((bundled("templates") / "fonts").glob("*.ttf")):
        family, _, face = path.stem.partition("-")
        if f'"{_FAMILIES[family]}"' in style:
            weight, slant = "bold" if "Bold" in face else "normal", "italic" if "Italic" in face else "normal"
            rules.append(
                f'@font-face {{ font-family: "{_FAMILIES[family]}"; font-weight: {weight}; '
                f"font-style: {slant}; src: url({FONT_SCHEME}{path.name}) }}\n"
            )
    return "".join(rules)


class Press:
    """Sets one game's results in one language. With `plain`, the HTML is meant to become text or Markdown."""

    def __init__(
        self,
        content: Library,
        packs: Sequence[Path],
        game: str | None,
        game_title: str,
        seed: str,
        paper: str,
        plain: bool,
    ) -> None:
        self._content, self._game, self._plain = content, game, plain
        names = {"game": game, "game_title": game_title, "seed": seed, "paper": paper, "plain": plain}
        self._templates = Templates(content, packs, names)
        self._css: str | None = None

    def body(self, sections: Sequence[Section], booklet: dict[str, Any] | None = None) -> str:
        placed = [{**section._asdict(), "template": self._template(section.template)} for section in sections]
        return _BEYOND_THE_POLICY.sub(
            "&lt;", self._templates.render("shared/document.html", sections=placed, booklet=booklet)
        )

    def fragment(self, template: str, result: Any) -> str:
        return self._templates.render(self._template(template), result=result)

    def page(self, title: str, sections: Sequence[Section], booklet: dict[str, Any] | None = None) -> Page:
        return Page(title, self._content.language, self.body(sections, booklet), self._style())

    def _style(self) -> str:
        if self._css is None:
            templates, folders = self._templates, ["shared", *filter(None, [self._game])]
            shipped = [templates.render(f"{folder}/style.css") for folder in folders]
            extras = [path for folder in folders for path in templates.in_packs(f"{folder}/extra.css")]
            self._css = "\n".join([*shipped, *map(templates.render_file, extras)])
        return self._css

    def _template(self, name: str) -> str:
        endings = (".plain.html", ".html") if self._plain else (".html",)
        names = [f"{folder}/{name}{ending}" for folder in (self._game, "shared") for ending in endings]
        return self._templates.first(*names) or names[-1]
