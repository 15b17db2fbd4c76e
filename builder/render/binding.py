"""Joining PDFs, and reading back what one of ours carries."""

import io
import zlib
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path

import pikepdf

from builder.base.errors import InputError, Problem
from builder.render.pages import SAVE_NAME

_LARGEST_SAVE = 32 * 1024 * 1024


class NoSaveError(InputError):
    """The PDF is sound, but it is not one of ours."""


def bind(parts: Iterable[bytes], title: str, language: str, save: str) -> bytes:
    with ExitStack() as opened, pikepdf.new() as book:
        for part in parts:
            book.add_pages_from(opened.enter_context(pikepdf.open(io.BytesIO(part))))
        _finish_fields(book)
        book.docinfo["/Title"], book.docinfo["/Creator"] = str(title), "Saga Builder"
        book.Root.Lang = pikepdf.String(language)
        book.attachments[SAVE_NAME] = save.encode()
        bound = io.BytesIO()
        book.save(bound, deterministic_id=True, min_version="1.7")
    return bound.getvalue()


def _finish_fields(book: pikepdf.Pdf) -> None:
    if "/AcroForm" not in book.Root:
        return
    book.Root.AcroForm.NeedAppearances = True
    for field in book.Root.AcroForm.Fields:
        if field.get("/FT") == "/Btn":
            # Poppler draws no tick without it.
            field.DA = pikepdf.String("/ZaDb 0 Tf 0 g")


def unpack(source: Path | bytes, name: str) -> tuple[bytes, dict[str, str]]:
    """The save file inside a PDF, and what its form fields hold. A ticked box is "x"."""
    try:
        with pikepdf.open(io.BytesIO(source) if isinstance(source, bytes) else source) as pdf:
            if SAVE_NAME not in pdf.attachments:
                raise NoSaveError(
                    Problem(
                        "This PDF carries no save file. It was not made by Saga Builder, or it was printed "
                        "to a new PDF since. Use the original.",
                        name,
                    )
                )
            fields = pdf.Root.AcroForm.get("/Fields", ()) if "/AcroForm" in pdf.Root else ()
            typed = {str(field.T): _value(field) for field in fields if "/T" in field}
            return _inflated(pdf.attachments[SAVE_NAME].get_file().obj, name), typed
    except (pikepdf.PdfError, pikepdf.PasswordError, OSError, AttributeError, KeyError, TypeError) as error:
        reason = "it needs a password" if isinstance(error, pikepdf.PasswordError) else "it is damaged"
        raise InputError(Problem(f"The PDF cannot be read: {reason}.", name)) from None


def _value(field: pikepdf.Object) -> str:
    value = field.get("/V")
    if field.get("/FT") == "/Btn":
        return (
            ""
            if str(value if value is not None else field.get("/AS", "/Off")).lstrip("/") in ("Off", "")
            else "x"
        )
    if isinstance(value, pikepdf.Stream):
        value = pikepdf.String(value.read_bytes())
    return "" if value is None else str(value).replace("\r\n", "\n").replace("\r", "\n").strip()


def _inflated(stream: pikepdf.Object, name: str) -> bytes:
    data: bytes = stream.read_raw_bytes()
    try:
        if stream.get("/Filter") in ("/FlateDecode", ["/FlateDecode"]) and "/DecodeParms" not in stream:
            data = zlib.decompressobj().decompress(data, _LARGEST_SAVE + 1)
        elif "/Filter" in stream:
            data = stream.read_bytes()
    except zlib.error:
        raise pikepdf.PdfError from None
    if len(data) > _LARGEST_SAVE:
        raise InputError(
            Problem(f"The save file in this PDF is past the limit of {_LARGEST_SAVE >> 20} MB.", name)
        )
    return data
