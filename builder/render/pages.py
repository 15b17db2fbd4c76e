"""A result's HTML, with the style sheets and fonts that go with it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from html import escape, unescape
from pathlib import Path

from builder.base.bundled import bundled
from builder.render import art
from builder.render.data_url import data_url

FONT_SCHEME = "font:"
SAVE_NAME = "saga-builder.yaml"
"""The attachment in which a PDF carries its save file."""

_FAMILIES = {"Alegreya": "Alegreya", "AlegreyaSans": "Alegreya Sans", "Cinzel": "Cinzel"}
# Cinzel's 1 is an I, so the next family sets the digits.
_WITHOUT_DIGITS = "; unicode-range: U+0-2F, U+3A-FFFF"
_FOOTER = re.compile(r'<p class="colophon paper">([^<]*)</p>')
_NOTHING = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'/%3E"
# Letters then have the same widths on any screen as on paper.
_TRUE_TO_SIZE = "html { text-rendering: geometricPrecision; -webkit-text-size-adjust: none }"
# Whatever a pack's template writes, a browser runs no script and fetches nothing.
POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; form-action 'none'"


def by_name(font: Path) -> str:
    return FONT_SCHEME + font.name


def _inlined(font: Path) -> str:
    return as_data(font.read_bytes())


@dataclass(frozen=True)
class Page:
    """All that printing needs, as text that can be sent to another process."""

    title: str
    language: str
    body: str
    css: str
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    """The SVG of each `art:` address in the body."""

    @property
    def has_fields(self) -> bool:
        return "<input" in self.body

    def html(self, head: str = "") -> str:
        return (
            f'<!DOCTYPE html>\n<html lang="{escape(self.language)}"><head><meta charset="utf-8">\n'
            f'<title>{escape(self.title)}</title><meta name="generator" content="Saga Builder">\n'
            f"{head}</head>\n<body>\n{self.body}\n</body></html>\n"
        )

    def standalone(self, font_url: Callable[[Path], str] = _inlined) -> str:
        """One file for a browser, with its fonts and each picture inside it once."""
        fonts = font_faces(self.css + self.body, font_url)
        css = self.css.replace("</", "<\\/")
        pictures = "".join(
            f'img[data-art="{url}"] {{ content: url({art.as_url(self.pictures[url])}) }}\n'
            for url in dict.fromkeys(art.SOURCE.findall(self.body))
        )
        body = art.SOURCE.sub(rf'src="{_NOTHING}" data-art="\1"', self.body)
        return replace(self, body=body).html(
            f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">\n'
            f'<meta name="viewport" content="width=820">\n'
            f"<style>\n{_TRUE_TO_SIZE}\n{css}\n{self._footer()}\n{pictures}{fonts}</style>"
        )

    def _footer(self) -> str:
        """Browsers have no running elements, so the first footer is repeated as the margin's own text."""
        footer = _FOOTER.search(self.body)
        text = " ".join(unescape(footer[1]).split()) if footer else ""
        quoted = "".join(each if each.isalnum() else f"\\{ord(each):06x}" for each in text)
        return (
            "@media print { .colophon { display: none } html { print-color-adjust: exact } }\n"
            f'@page {{ @bottom-left {{ content: "{quoted}"; font: 8pt "Alegreya Sans"; color: #555 }} }}'
        )


def as_data(font: bytes) -> str:
    return data_url("font/ttf", font)


def font_faces(style: str, url: Callable[[Path], str] = by_name) -> str:
    """The bundled fonts of the families that a style names.

    They have lining figures, as WeasyPrint applies no font-variant in a drawing.
    """
    rules = []
    for path in sorted((bundled("templates") / "fonts").glob("*.ttf")):
        family, _, face = path.stem.partition("-")
        if f'"{_FAMILIES[family]}"' in style:
            weight, slant = "bold" if "Bold" in face else "normal", "italic" if "Italic" in face else "normal"
            letters = _WITHOUT_DIGITS * (family == "Cinzel")
            rules.append(
                f'@font-face {{ font-family: "{_FAMILIES[family]}"; font-weight: {weight}; '
                f'font-style: {slant}; font-feature-settings: "lnum"; src: url({url(path)}){letters} }}\n'
            )
    return "".join(rules)
