"""A run in each format. What a format needs is imported only when it is asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from builder.api.runs import Run
from builder.api.settings import Settings
from builder.base import limits
from builder.base.errors import Cure, InputError, Problem
from builder.base.names import unknown
from builder.base.progress import Progress, reported
from builder.engine.kinds import PLAYERS
from builder.engine.savefile import BOOKLET, Save
from builder.render import as_json

FORMATS = {
    "pdf": ".pdf",
    "html": ".html",
    "md": ".md",
    "text": ".txt",
    "json": ".json",
    "yaml": ".yaml",
    "svg": ".svg",
    "png": ".png",
}
IMAGES = "svg", "png"
"""The formats that give a map alone."""

_JSON_BATCH = 250
_MOST_INDENTED = 24
_SAMPLE = 100


def render(run: Run[object], output_format: str, width: int | None = None) -> bytes:
    """The whole result as one of FORMATS. `width` wraps text."""
    return b"".join(render_in_parts(run, output_format, width))


def render_in_parts(
    run: Run[object], output_format: str, width: int | None = None, progress: Progress | None = None
) -> Iterator[bytes]:
    if output_format not in FORMATS:
        raise InputError(unknown("format", output_format, FORMATS))
    if output_format == "json":
        yield from (part.encode() for part in _json(run, progress))
    elif output_format == "yaml":
        yield _yaml(run)
    elif output_format in IMAGES:
        from builder.api.maps import image_of

        yield image_of(run, output_format)
    elif output_format == "pdf":
        from builder.api.printing import to_pdf

        yield to_pdf(run, progress)
    elif output_format == "html":
        from builder.api.printing import to_html

        yield to_html(run).encode()
    else:
        from builder.api.printouts import text_of

        yield text_of(run, output_format, width).encode()


def _yaml(run: Run[object]) -> bytes:
    if run.is_handout:
        reason = "A save file holds every secret, so there is none for the players."
        raise InputError(Problem(reason, cure=Cure("drop", (PLAYERS,))))
    count = len(run.save.items)
    if count > 10 * _SAMPLE and not run.logs:
        sample: Run[object] = Run(replace(run.save, items=run.save.items[:: count // _SAMPLE]), run.resources)
        items = replace(sample.built().saved(), party=(), tables={})
        # A sample can be a little off, so what is near the limit is measured in full.
        if (size := len(items.dumps().encode()) * count // len(items.items)) > limits.FILE_BYTES * 1.05:
            raise _too_large(size, count)
    data = run.built().saved().dumps().encode()
    if len(data) > limits.FILE_BYTES:
        raise _too_large(len(data), count)
    return data


def _too_large(size: int, count: int) -> InputError:
    reason = (
        f"The save file would pass the limit of {limits.FILE_BYTES >> 20} MB, and could not be opened again."
    )
    if fitting := int(0.95 * count * limits.FILE_BYTES / size) // 100 * 100:
        reason += f" About {fitting:,} fit."
    return InputError(Problem(reason, cure=Cure("lower-count")))


def _json(run: Run[object], progress: Progress | None) -> Iterator[str]:
    save = run.save
    head = as_json.envelope(run.game.id, save.kind, save.seed) | ({"title": save.title} if save.title else {})
    if run.is_handout:
        del head["seed"]
        head[PLAYERS] = True
    # What was stored is built as one, so that its faults and redrawn answers are told together.
    if len(save.items) > 2 * _JSON_BATCH and not (run.logs or save.tables or save.origin.document):
        yield from as_json.streamed(head, _json_batches(run, progress))
    elif len(items := _json_items(run)) <= _MOST_INDENTED:
        yield as_json.encode({**head, "items": items}, indented=True) + "\n"
    else:
        yield from as_json.streamed(head, map(as_json.encode, items))


def _json_items(run: Run[object]) -> Sequence[object]:
    if run.save.kind == BOOKLET:
        return [
            {"kind": each.save.kind, "title": each.title, "items": _json_items(each)}
            for each in run.built().sections
        ]
    return [entry for item in run.items_of(list) for entry in item] if run.kind.is_list else run.items


def _json_batches(run: Run[object], progress: Progress | None) -> Iterator[str]:
    """A few are built at a time, so that memory stays flat."""
    starts, workers = range(0, len(run.save.items), _JSON_BATCH), run.resources.workers
    saves = (replace(run.save, items=run.save.items[start : start + _JSON_BATCH]) for start in starts)
    if workers == 1:
        return reported((_encoded(Run(save, run.resources)) for save in saves), len(starts), progress)
    from builder.base.workers import in_parallel

    batches = in_parallel(_encoded_by_worker, ((save, run.settings) for save in saves), workers)
    return reported(batches, len(starts), progress)


def _encoded(run: Run[object]) -> str:
    return ",\n".join(map(as_json.encode, _json_items(run)))


def _encoded_by_worker(job: tuple[Save, Settings]) -> str:
    return _encoded(Run(*job))
