"""Each page of a PDF says how it left us, so that we can tell what a viewer has done to it since."""

import json
from collections import defaultdict
from hashlib import blake2b
from itertools import chain
from typing import Any, NamedTuple

RECEIPT_KEY = "SagaBuilder"


class Receipt(NamedTuple):
    """Digests of the `save` that the page was printed from and of its `ink`.

    `fields` names all those of its sheet, on other pages too, so that a page that is taken out is missed.
    """

    save: str
    ink: str
    fields: list[str]
    ticked: list[str]


def digest(data: bytes) -> str:
    """Programs that rewrite a PDF may move its white space."""
    return blake2b(data.translate(None, b" \t\r\n"), digest_size=8).hexdigest()


def read_receipt(text: object) -> Receipt | None:
    try:
        save, ink, fields, ticked = json.loads(str(text))
        return Receipt(str(save), str(ink), list(map(str, fields)), list(map(str, ticked)))
    except (ValueError, TypeError, RecursionError):
        return None


def add_receipts(save: str, document: object, pdf: Any) -> None:
    """A finisher for WeasyPrint. `save` is the save file's digest."""
    from pydyf import Stream, String

    def object_at(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    pages = list(map(object_at, pdf.page_references))
    on_pages = [[each for each in map(object_at, page.get("Annots", ())) if "FT" in each] for page in pages]
    by_sheet = defaultdict(list)
    for field in chain.from_iterable(on_pages):
        by_sheet[_sheet_of(field)].append(field)
        # A program that renames a field leaves this as it is.
        field["TM"] = field["T"]
        if field["FT"] == "/Btn":
            # Poppler draws no tick without it.
            field["DA"] = String("/ZaDb 0 Tf 0 g")
    for page, own in zip(pages, on_pages, strict=True):
        fields = [each for sheet in dict.fromkeys(map(_sheet_of, own)) for each in by_sheet[sheet]]
        # As the file will have it: tags put objects among the operators.
        written = Stream(object_at(page["Contents"]).stream).data
        receipt = Receipt(
            save,
            digest(written.partition(b"stream")[2].removesuffix(b"endstream")),
            [each["T"].string for each in fields],
            [each["T"].string for each in fields if each.get("AS", "/Off") != "/Off"],
        )
        page[RECEIPT_KEY] = String(json.dumps(receipt))


def _sheet_of(field: Any) -> str:
    return str(field["T"].string).partition(":")[0]
