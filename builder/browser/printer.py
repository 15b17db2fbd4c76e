"""The page does what WeasyPrint does on a computer: it measures pages, and draws maps."""

from base64 import b64decode
from collections.abc import Callable
from functools import partial

from builder.api import MachineError, Save, Settings, render
from builder.browser import asking
from builder.render.data_url import data_url
from builder.render.pages import Page, by_name
from builder.render.paging.galley import Leaf
from builder.web.site import visit


class Printer:
    """It makes `html` and `png`. A PDF is the browser's to make, when it prints."""

    works = False
    pages = None

    def __init__(self) -> None:
        self._begun: tuple[object, Callable[[], bytes]] | None = None

    def file(self, save: Save, settings: Settings, output_format: str) -> bytes:
        """The request is run again for each answer. What was done before its first question is kept."""
        order = save, settings, output_format
        if not (asking.answers and self._begun and self._begun[0] == order):
            self._begun = order, _begin(*order)
        data, self._begun = self._begun[1](), None
        return data


def _begin(save: Save, settings: Settings, output_format: str) -> Callable[[], bytes]:
    from builder.api.printing import html_of
    from builder.api.printouts import page_of

    run = visit().site.builder.with_settings(settings).open(save)
    if output_format == "png":
        return partial(_png, render(run, "svg"))
    page = page_of(run)
    return lambda: html_of(run, page, _leaves).encode()


def _leaves(galley: Page) -> list[Leaf]:
    """The page has the fonts already."""
    return [Leaf(**each) for each in asking.ask("galley", galley.standalone(by_name))]


def _png(svg: bytes) -> bytes:
    if (png := asking.ask("png", data_url("image/svg+xml", svg))) is None:
        raise MachineError("This browser cannot draw the map as a PNG. Download it as SVG.")
    return b64decode(png)
