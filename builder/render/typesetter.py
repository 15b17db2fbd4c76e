"""One page of HTML to PDF, through WeasyPrint."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import cache, partial
from threading import RLock
from typing import TYPE_CHECKING, NamedTuple
from weakref import finalize

from builder.base.bundled import bundled
from builder.base.memory import Recent
from builder.render.pages import FONT_SCHEME, SAVE_NAME, Page, font_faces
from builder.render.paging.galley import Leaf
from builder.render.paging.links import with_numbers
from builder.render.paging.making_up import made_up
from builder.render.pango import weasyprint
from builder.render.receipts import add_receipts

if TYPE_CHECKING:
    from weasyprint import CSS, Document
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

# A fixed date keeps the bytes the same for the same input.
_SAVE_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_MOST_STYLES = 4
# The form field shows its text. What is drawn on the page under it could never be erased.
_UNDER_FIELDS = "textarea { visibility: hidden }"
# In a font that a field uses, WeasyPrint gives lining figures and ligatures no text to be read by.
_OWN_FONTS_FOR_FIELDS = f"""
@font-face {{ font-family: Field; src: url({FONT_SCHEME}AlegreyaSans-Regular.ttf) }}
@font-face {{ font-family: Field; font-weight: bold; src: url({FONT_SCHEME}AlegreyaSans-Bold.ttf) }}
input, textarea {{ font-family: Field !important }}
"""
# Pango's and Fontconfig's objects are not safe to use from two threads.
_PANGO = RLock()


class _Style(NamedTuple):
    sheet: "CSS"
    fonts: "FontConfiguration"


class Typesetter:
    """Keeps the style sheets that were used last, with their fonts."""

    def __init__(self) -> None:
        self._styles: Recent[str, _Style] = Recent(_MOST_STYLES)
        # WeasyPrint removes its font folders when they are let go, which it cannot do late in Python's exit.
        finalize(self, self._styles.clear)

    def prepare(self, page: Page) -> _Style:
        """Loads the library, the fonts and the style, which forked workers then need not each do."""
        with _PANGO:
            css = page.css + _OWN_FONTS_FOR_FIELDS * page.has_fields
            return self._styles.get(css, lambda: _parsed(css))

    def leaves(self, galley: Page) -> list[Leaf]:
        return [Leaf(each.height, each.anchors) for each in self._set(galley).pages]

    def lay_out(self, page: Page) -> "Document":
        """A paragraph that is longer than a page moves all after it, so the numbers are checked."""
        page = made_up(page, self.leaves)
        document = self._set(page)
        numbered = reversed(list(enumerate(document.pages, 1)))
        body = with_numbers(page.body, {key: nth for nth, each in numbered for key in each.anchors})
        return document if body == page.body else self._set(replace(page, body=body))

    def _set(self, page: Page) -> "Document":
        with _PANGO:
            sheet, fonts = self.prepare(page)
            html = weasyprint().HTML(string=page.html(), base_url="nowhere:", url_fetcher=_fetcher())
            from builder.render.drawings import image_cache

            images = image_cache(page.pictures, _fetcher())
            return html.render(
                font_config=fonts, stylesheets=[sheet], pdf_forms=page.has_fields, cache=images
            )

    def pdf(self, page: Page, save_digest: str, save: str | None = None, tagged: bool = False) -> bytes:
        """With `save`, the PDF carries that save file. A part of a batch has only its digest."""
        dates = {"created": _SAVE_DATE, "modified": _SAVE_DATE}
        attachments = [weasyprint().Attachment(string=save, name=SAVE_NAME, **dates)] if save else None
        finish = partial(add_receipts, save_digest)
        with _PANGO:
            document = self.lay_out(page)
            return bytes(
                document.write_pdf(
                    finisher=finish,
                    pdf_forms=page.has_fields,
                    attachments=attachments,
                    pdf_tags=tagged,
                )
            )


def _parsed(css: str) -> _Style:
    fonts = weasyprint().text.fonts.FontConfiguration()
    text = f"{_UNDER_FIELDS}\n{font_faces(css)}{css}"
    return _Style(weasyprint().CSS(string=text, font_config=fonts, url_fetcher=_fetcher()), fonts)


@cache
def _fetcher() -> "URLFetcher":
    urls = weasyprint().urls
    fonts = {FONT_SCHEME + path.name: path for path in (bundled("templates") / "fonts").glob("*.ttf")}

    class Fetcher(urls.URLFetcher):  # type: ignore[name-defined,misc]
        """Opens the bundled fonts and data URLs, and no file or address."""

        def fetch(self, url: str, headers: object = None) -> "URLFetcherResponse":
            if url in fonts:
                return urls.URLFetcherResponse(url, fonts[url].read_bytes())
            if url.startswith("data:"):
                return super().fetch(url, headers)
            raise ValueError("only bundled fonts and asset() are allowed")

    return Fetcher()
