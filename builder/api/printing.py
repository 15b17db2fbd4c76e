"""A run as pages, in a PDF or in HTML. Many items are set a few at a time, and then bound."""

import gc
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import chain

from builder.api.printouts import page_of, printout_of, renderer_for
from builder.api.resources import SHARED
from builder.api.runs import Run
from builder.base import limits
from builder.base.errors import InputError, MachineError
from builder.base.progress import Progress, reported
from builder.base.workers import in_parallel
from builder.render.pages import Page
from builder.render.paging.making_up import LayOut, made_up
from builder.render.receipts import digest
from builder.render.renderer import Printout

# Joining strips the tags, so a party or a night's worth is set as one document.
_PARTS_IN_ONE = 5
_LARGE_BATCH = 8


def to_pdf(run: Run[object], progress: Progress | None = None) -> bytes:
    if (count := _count(run)) > limits.PDF_COUNT:
        raise InputError(
            f"The limit for a PDF is a count of {limits.PDF_COUNT:,}, and this is {count:,}. "
            f"Other formats take {limits.COUNT:,}."
        )
    typesetter, run = run.resources.caches.typesetter, run.built()
    save = "" if run.is_handout else run.saved().dumps()
    save_digest = digest(save.encode())
    if not (size := _part_size(run)):
        return typesetter.pdf(page_of(run), save_digest, save, tagged=True)
    from builder.render.binding import bind

    printouts = _in_parts(run, size)
    parts = reported(_typeset_all(run, printouts, save_digest), len(printouts), progress)
    return bind(parts, len(printouts), run.title, run.content.language, save)


def to_html(run: Run[object]) -> str:
    return html_of(run, page_of(run), run.resources.caches.typesetter.leaves)


def html_of(run: Run[object], page: Page, lay_out: LayOut) -> str:
    """Without Pango, or for more than one document's worth, the pages end where they are full."""
    if _count(run) <= limits.PDF_COUNT and not _part_size(run):
        with suppress(MachineError):
            page = made_up(page, lay_out)
    return page.standalone()


def _part_size(run: Run[object]) -> int | None:
    """None for what is set as one document."""
    size = None if run.sections or run.is_handout else run.kind.per_pdf_part
    return size if size and len(run.items) > _PARTS_IN_ONE * size else None


def _in_parts(run: Run[object], size: int) -> list[Printout]:
    title, [section], _ = printout_of(run)
    # Each part embeds its fonts anew, so a large batch is better off with fewer.
    size *= 2 if len(run.items) >= _LARGE_BATCH * size else 1
    return [
        Printout(title, [section._replace(items=run.items[start : start + size], first=start + 1)])
        for start in range(0, len(run.items), size)
    ]


def _typeset_all(run: Run[object], printouts: list[Printout], save_digest: str) -> Iterator[bytes]:
    pages, typesetter = renderer_for(run).pages(printouts, run.save.seed), run.resources.caches.typesetter
    if run.resources.workers == 1:
        return (typesetter.pdf(page, save_digest) for page in pages)
    first = next(pages)
    typesetter.prepare(first)
    return in_parallel(partial(_typeset_by_worker, save_digest), chain([first], pages), run.resources.workers)


def _typeset_by_worker(save_digest: str, page: Page) -> bytes:
    """The boxes of a laid-out page refer to each other, so only the collector frees them."""
    pdf = SHARED.typesetter.pdf(page, save_digest)
    gc.collect(1)
    return pdf


def _count(run: Run[object]) -> int:
    """A horde counts by its members."""
    sizes = (
        str(item.values.get("count")) for save in run.save.sections or (run.save,) for item in save.items
    )
    return sum(int(size) if size.isdecimal() else 1 for size in sizes)
