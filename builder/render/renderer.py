"""Results as HTML, through the shipped templates and those of packs."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from jinja2.environment import TemplateModule

from builder.content.library import Library
from builder.content.textfile import read_text
from builder.render.art import Gallery
from builder.render.child import in_child
from builder.render.pages import Page
from builder.render.templates import Job, Setup, TemplateFolders, Templates, render_all

# A page's content security policy cannot stop these.
_BEYOND_THE_POLICY = re.compile(r"<(?=/?(?:meta|link|base|script|iframe|object|embed)\b)", re.IGNORECASE)
# WeasyPrint breaks a last line in the wrong place if it fits, but the indentation after it does not.
_SPACE_BEFORE_AN_END = re.compile(r"(?<![ \n])[ \n]+(?=</(?:p|li|td|th|h2|h3|blockquote)>)")
_JINJA = re.compile(r"\{[{%#]")


class Section(NamedTuple):
    """One command's results. `first` is the first item's place among them, and `number` the section's."""

    kind: str
    template: str
    items: Sequence[object]
    layout: Sequence[str]
    number: int
    title: str
    seeded: bool
    in_booklet: str
    first: int = 1
    in_campaign: bool = False


class Printout(NamedTuple):
    """A booklet has a `party`, for its cover."""

    title: str
    sections: Sequence[Section]
    party: Sequence[object] | None = None


class Style(NamedTuple):
    """With `plain`, the HTML is meant to become text or Markdown, and with `screen` to stand in the app."""

    game: str | None
    game_title: str
    paper: str
    plain: bool
    screen: bool = False
    commands: bool = True
    draws_maps: bool = True


class Renderer:
    """One game's results in one language and style. It can be kept, and used from several threads."""

    def __init__(self, content: Library, packs: Sequence[Path], style: Style) -> None:
        self._content, self._packs, self._style = content, packs, style
        self._folders = TemplateFolders(packs)
        self._shipped = Templates(Setup(content, [], style._asdict()))

    def body(self, printout: Printout, seed: str) -> str:
        [html] = self._rendered([self._document(printout)], seed, _size(printout))
        return _BEYOND_THE_POLICY.sub("&lt;", html)

    def fragment(self, template: str, result: object, seed: str) -> str:
        [html] = self._rendered([Job(self._template(template), {"result": result})], seed, 1)
        return html

    def section(self, section: Section, seed: str) -> str:
        """Without the document round it."""
        data = {"section": section, "items": section.items, "layout": section.layout, "booklet": None}
        [html] = self._rendered([Job(self._template(section.template), data)], seed, len(section.items))
        return html

    def macros(self, name: str) -> TemplateModule:
        """A shipped file of macros."""
        return self._shipped.module(self._template(name))

    def pages(self, printouts: Sequence[Printout], seed: str) -> Iterator[Page]:
        folders = ["shared", *filter(None, [self._style.game])]
        extras = {
            path: read_text(path)
            for folder in folders
            for path in self._folders.in_packs(f"{folder}/extra.css")
        }
        styles = [Job(name, {}) for name in ("shared/pages.css", *(f"{it}/style.css" for it in folders))]
        # Plain CSS is taken as it is, which spares most packs the child process.
        in_jinja = [Job(path, {}) for path, text in extras.items() if _JINJA.search(text)]
        jobs = chain(styles, in_jinja, map(self._document, printouts))
        texts = self._rendered(jobs, seed, sum(map(_size, printouts)), has_own=bool(in_jinja))
        shipped = [next(texts) for _ in styles]
        css = "\n".join(
            [*shipped, *(next(texts) if _JINJA.search(text) else text for text in extras.values())]
        )
        gallery = Gallery(self._style.game, self._folders.find)
        for printout, html in zip(printouts, texts, strict=True):
            body = _SPACE_BEFORE_AN_END.sub("", _BEYOND_THE_POLICY.sub("&lt;", html))
            yield Page(printout.title, self._content.language, body, css, gallery.used_in(body))

    def _rendered(self, jobs: Iterable[Job], seed: str, items: int, has_own: bool = False) -> Iterator[str]:
        packs = [pack for pack in self._packs if (pack / "templates").is_dir()]
        if not (has_own or self._folders.hide_any()):
            return (self._shipped.render(Job(name, {**data, "seed": seed})) for name, data in jobs)
        setup = Setup(self._content, packs, {**self._style._asdict(), "seed": seed})
        return iter(in_child(render_all, (setup, list(jobs)), packs[-1] / "templates", items))

    def _document(self, printout: Printout) -> Job:
        sections = [
            {**each._asdict(), "template": self._template(each.template)} for each in printout.sections
        ]
        booklet = None if printout.party is None else {"title": printout.title, "party": printout.party}
        return Job("shared/document.html", {"sections": sections, "booklet": booklet})

    def _template(self, name: str) -> str:
        endings = (".plain.html", ".html") if self._style.plain else (".html",)
        names = [f"{folder}/{name}{ending}" for folder in (self._style.game, "shared") for ending in endings]
        return next((each for each in names if self._folders.find(each)), names[-1])


def _size(printout: Printout) -> int:
    return sum(len(section.items) for section in printout.sections)
