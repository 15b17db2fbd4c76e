"""A save as a file to keep, or as pages to print."""

from dataclasses import replace
from io import BytesIO

from flask import Response, abort, request, send_file, url_for

from builder.api import MachineError, Run, render
from builder.api.files import file_stem
from builder.api.formats import FORMATS
from builder.api.printouts import PAPER_POLICY
from builder.web.site import visit

_LAYOUTS = ("fillable", "compact", "cards", "no-finds")
_TYPES = {
    "pdf": "application/pdf",
    "html": "text/html",
    "json": "application/json",
    "svg": "image/svg+xml",
    "png": "image/png",
}


def can_make_pdf() -> bool:
    printer = visit().site.printer
    return printer is not None and printer.works


def download(run: Run[object], wanted: str) -> Response:
    """One of the formats, or `print`: the PDF to view, and where there is none the pages as HTML."""
    if wanted not in (*FORMATS, "print"):
        abort(404)
    now = visit()
    players = "players" in request.args or run.is_handout
    # Each layout has its own link, so one that the save happens to have is turned off.
    fillable, compact, cards, no_finds = (each.replace("-", "_") in request.args for each in _LAYOUTS)
    run = now.builder.open(
        run.saved(), fillable=fillable, compact=compact, cards=cards, players=players, no_finds=no_finds
    )
    if wanted not in ("pdf", "print"):
        return _file(_made(run, wanted), run, wanted)
    try:
        if can_make_pdf():
            return _file(_made(run, "pdf"), run, "pdf", inline=wanted == "print")
    except MachineError as error:
        if not (error.cure and error.cure.action == "other-format"):
            raise
    return _paper(run)


def attachment(data: bytes, name: str, mimetype: str = "application/octet-stream") -> Response:
    return send_file(BytesIO(data), mimetype, as_attachment=True, download_name=name)


def _made(run: Run[object], output_format: str) -> bytes:
    now = visit()
    if now.site.printer and output_format in ("pdf", "html", "png"):
        return now.site.printer.file(run.save, now.builder.settings, output_format)
    return render(run, output_format)


def _file(data: bytes, run: Run[object], output_format: str, inline: bool = False) -> Response:
    ending = "".join(f"-{each}" for each in _LAYOUTS if each in run.save.layout)
    name = file_stem(run, output_format) + ending + FORMATS[output_format]
    return send_file(BytesIO(data), _TYPES.get(output_format, "text/plain"), not inline, name)


def _paper(run: Run[object]) -> Response:
    """A pack's templates may have written it, so it can run no script and send no form."""
    layout = tuple(each for each in run.save.layout if each != "fillable")
    response = Response(_made(visit().builder.open(replace(run.save, layout=layout)), "html"))
    response.headers["Content-Security-Policy"] = (
        f"{PAPER_POLICY}; frame-ancestors 'none'; sandbox allow-same-origin allow-modals"
    )
    # A PDF that the browser makes cannot carry its save file, so `files.js` offers that beside it.
    if not run.is_handout:
        at = {**(request.view_args or {}), "wanted": "yaml"}
        response.headers["Save-File"] = url_for(str(request.endpoint), **at)
    return response
