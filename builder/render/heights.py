"""About how high a part of a sheet will be, so that its template can share out the page."""

import re
from collections.abc import Sequence

from builder.render.portions import MM_IN_A_POINT, paragraph_lines

# In millimetres, as in sheet.css.
_HEADING, _LINE_TO_WRITE_ON, _PURSE = 7.6, 5.7, 6.2
_AFTER_A_PARAGRAPH, _ROUND_A_ROW = 0.6, 1.0
_BLOCK = re.compile(r"<(h2|p|tr)\b.*?</\1>|<div></div>", re.DOTALL)
_CELL = re.compile(r"<t[dh]\b.*?</t[dh]>", re.DOTALL)
ANY_BOX = re.compile(r'<input type="checkbox"[^>]*>|[□■]')
_WIDE_AS_A_BOX = "\ue000"


def height_of(html: str, widths: Sequence[float], size: float, leading: float) -> float:
    """Of its headings, paragraphs, ruled lines and rows, in text of `size` points.

    `widths` are those of the text in a row's cells. A paragraph is as wide as all of them.
    """
    line = size * leading * MM_IN_A_POINT

    def of_block(block: re.Match[str]) -> float:
        if block[1] == "tr":
            cells = _CELL.findall(block[0])
            spans = widths if len(cells) == len(widths) else [sum(widths) / len(cells)] * len(cells)
            lines = (paragraph_lines(cell, width, size) for cell, width in zip(cells, spans, strict=True))
            return max(lines) * line + _ROUND_A_ROW
        if block[1] != "p":
            return _HEADING if block[1] else _LINE_TO_WRITE_ON
        if 'class="purse"' in block[0]:
            return _PURSE
        return paragraph_lines(block[0], sum(widths), size) * line + _AFTER_A_PARAGRAPH

    return sum(map(of_block, _BLOCK.finditer(ANY_BOX.sub(_WIDE_AS_A_BOX, str(html)))))
