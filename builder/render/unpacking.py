"""Reading a PDF that comes back: its save file, and all that viewers have put on its pages."""

import io
import logging
import re
import unicodedata
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from pypdf import PdfReader
from pypdf.errors import DependencyError, FileNotDecryptedError, LimitReachedError
from pypdf.generic import DictionaryObject, NullObject, StreamObject, create_string_object

from builder.base import limits
from builder.base.errors import FOR_THE_PLAYERS, InputError, NoSaveError, Problem
from builder.content.textfile import printable
from builder.render.pages import SAVE_NAME
from builder.render.receipts import RECEIPT_KEY, Receipt, digest, read_receipt

_LARGEST_SAVE = 32 * 1024 * 1024
_NO_WRITING = ("/Widget", "/Link", "/Popup")
_NO_SAVE = (
    "This PDF carries no save file. It was not made by Saga Builder, or it was printed to a new PDF, "
    "or joined or saved by a program that drops attachments. "
    "Use the save file (.yaml) if you printed from a browser, and else the original."
)

# Otherwise Python prints pypdf's remarks on every flaw that it mends.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class Field(NamedTuple):
    """A ticked box holds "x". A program that renames a field leaves its `first_name`, once the tooltip."""

    name: str
    first_name: str
    value: str


class ReturnedPage(NamedTuple):
    """`remarks` is the text of each annotation, which a drawing lacks. Older PDFs have no `receipt`."""

    fields: list[Field]
    remarks: list[str]
    receipt: Receipt | None
    is_redrawn: bool


class Returned(NamedTuple):
    """Several `saves` mean that several PDFs were joined. `loose` are the form's fields on no page.

    A PDF without receipts has the number of its `parts`: those that were each set on their own.
    """

    saves: list[bytes]
    pages: list[ReturnedPage]
    loose: list[Field]
    parts: int


def unpack(source: Path | bytes, name: str) -> Returned:
    try:
        pdf = PdfReader(io.BytesIO(source) if isinstance(source, bytes) else source)
        saves, pages = list(dict.fromkeys(_saves(pdf))), list(map(_page, pdf.pages))
        placed = {field.name for page in pages for field in page.fields}
        fields = (_field(each, None) for each in _leaves(_get(pdf.root_object, "/AcroForm"), "/Fields"))
        loose = [field for field in fields if field.name not in placed]
        parts = 0 if any(page.receipt for page in pages) else _parts(pdf)
    except FileNotDecryptedError:
        reason = "it needs a password. Open it in a PDF viewer, and save a copy without one"
    except DependencyError:
        # In a browser, nothing can undo AES.
        reason = "it is encrypted. Open it in a PDF viewer, and save a copy without encryption"
    except LimitReachedError:
        reason = "it unpacks to more than any of ours"
    except OSError as error:
        reason = error.strerror or "it is damaged"
    except Exception:
        # A damaged file can fail in any way.
        reason = "it is damaged"
    else:
        if not saves:
            is_handout = any(page.receipt and page.receipt.save == digest(b"") for page in pages)
            raise NoSaveError(Problem(FOR_THE_PLAYERS if is_handout else _NO_SAVE, name))
        if len(saves[0]) > _LARGEST_SAVE:
            message = f"The save file in this PDF is past the limit of {_LARGEST_SAVE >> 20} MB."
            raise InputError(Problem(message, name))
        return Returned(saves, pages, loose, parts)
    raise InputError(Problem(f"The PDF cannot be read: {reason}.", name))


def _saves(pdf: PdfReader) -> Iterator[bytes]:
    """A program that joins PDFs may number the attachments' names."""
    for attachment in pdf.attachment_list:
        if any(SAVE_NAME in (name or "") for name in (attachment.name, attachment.alternative_name)):
            yield attachment.content


def _parts(pdf: PdfReader) -> int:
    """Each embeds the letters that it uses, under the same names for the fonts."""
    named = (_get(_get(page, "/Resources"), "/Font") or {} for page in pdf.pages)
    subsets = {
        (str(_get(font, "/BaseFont")), _data(_get(font, "/ToUnicode")))
        for fonts in named
        for font in _dictionaries(list(fonts.values()))
    }
    return max(Counter(name for name, letters in subsets if letters).values(), default=0)


def _page(page: Any) -> ReturnedPage:
    receipt = read_receipt(_get(page, f"/{RECEIPT_KEY}"))
    annotations = list(_dictionaries(_get(page, "/Annots")))
    return ReturnedPage(
        [_field(each, receipt) for each in annotations if _get(each, "/Subtype") == "/Widget"],
        [
            _text(_get(each, "/Contents")).strip()
            for each in annotations
            if _get(each, "/Subtype") not in _NO_WRITING
        ],
        receipt,
        receipt is not None and receipt.ink != digest(_data(_get(page, "/Contents"))),
    )


def _data(contents: object) -> bytes:
    streams = _dictionaries(contents if isinstance(contents, list) else [contents])
    return b"".join(each.get_data() for each in streams if isinstance(each, StreamObject))


def _field(widget: DictionaryObject, receipt: Receipt | None) -> Field:
    lineage = [widget]
    while len(lineage) < limits.NESTING and (parent := _get(lineage[-1], "/Parent")):
        lineage.append(parent)

    def inherited(key: str) -> object:
        return next((found for each in lineage if (found := _get(each, key)) is not None), None)

    name = ".".join(filter(None, (_text(_get(each, "/T")) for each in reversed(lineage))))
    first_name, value = _text(inherited("/TM") or inherited("/TU")), inherited("/V")
    if inherited("/FT") == "/Sig":
        return Field(name, first_name, "")
    if inherited("/FT") != "/Btn":
        return Field(name, first_name, _text(value))
    ticks = [
        _text(each).lstrip("/") not in ("Off", "")
        for each in (value, _get(widget, "/AS"))
        if each is not None
    ]
    # Some viewers change only the value, and some only how the box looks.
    was_ticked = receipt is not None and name in receipt.ticked
    is_ticked = all(ticks) if was_ticked else any(ticks if receipt else ticks[:1])
    return Field(name, first_name, "x" if ticks and is_ticked else "")


def _leaves(node: object, key: str, depth: int = 0) -> Iterator[DictionaryObject]:
    for each in _dictionaries(_get(node, key)):
        if _get(each, "/Kids") and depth < 2:
            yield from _leaves(each, "/Kids", depth + 1)
        else:
            yield each


def _dictionaries(array: Any) -> Iterator[DictionaryObject]:
    found = (each.get_object() for each in array if each is not None) if isinstance(array, list) else ()
    return (each for each in found if isinstance(each, DictionaryObject))


def _get(node: object, key: str) -> Any:
    """None for what is missing or null."""
    value = node[key] if isinstance(node, DictionaryObject) and key in node else None
    return None if isinstance(value, NullObject) else value


def _text(value: object) -> str:
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    raw = getattr(value, "original_bytes", b"")
    if raw.startswith(BOM_UTF8) or isinstance(value, bytes):
        value = raw.decode("utf-8-sig" if raw.startswith(BOM_UTF8) else "cp1252", "replace")
    text = re.sub("\r\n?|[\u2028\u2029]", "\n", "" if value is None else str(value))
    return unicodedata.normalize("NFC", printable(text))
