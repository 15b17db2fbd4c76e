"""Pictures for WeasyPrint that are drawn once in a PDF, however often they are shown."""

from collections.abc import Callable, Mapping
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring

from weasyprint.images import SVGImage


class _Drawing(SVGImage):  # type: ignore[misc]
    """WeasyPrint draws an SVG anew each time. A PDF's pages can share a group instead."""

    first: tuple[Any, float, float] | None = None

    def draw(self, stream: Any, width: float, height: float, style: object) -> None:
        if self.first is None:
            group = stream.add_group(0, 0, width, height)
            super().draw(group, width, height, style)
            self.first = group, width, height
        group, first_width, first_height = self.first
        stream.transform(a=width / first_width, d=height / first_height)
        stream.draw_x_object(group.id)


def image_cache(pictures: Mapping[str, bytes], fetcher: Callable[..., object]) -> dict[str, object]:
    """For one PDF. A pack's picture that is no SVG is left out, as a broken image is."""
    by_bytes: dict[bytes, object] = {}
    for svg in set(pictures.values()):
        try:
            by_bytes[svg] = _Drawing(fromstring(svg), "nowhere:", fetcher, None)
        except ParseError:
            by_bytes[svg] = None
    return {url: by_bytes[svg] for url, svg in pictures.items()}
