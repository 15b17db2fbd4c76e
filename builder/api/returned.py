"""A PDF that comes back. What a player did to it is carried into its save, or named in a warning."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil

from builder.api.positions import Position, item_at, positions, with_item
from builder.base.errors import InputError
from builder.engine.answers import Answers
from builder.engine.forms import NOTES, NOTES_PART, filled_in, whose
from builder.engine.parameters import FILLABLE
from builder.engine.savefile import Save
from builder.games.registry import CHARACTER, get_game
from builder.render.receipts import digest
from builder.render.unpacking import Field, Returned, ReturnedPage

# A field is named by its sheet's section and place, as in `0-2:gold`. Programs add to both ends.
_NAME = re.compile(r"(?:.*[^0-9-])?([0-9]+-[0-9]+):(.+?)(?:[+_#.][0-9]+|\[[0-9]+\]| ?\([0-9]+\))*")
_LONGEST_NAME = 200
_COUNTED = ("gold", "silver", "xp", "rations")
_MOST_LISTED = 8
# How PDFs were set before they had receipts. Larger batches could have parts that they shared.
_OLD_SHEETS_PER_PART = 5
_OLD_LARGE_BATCH = 20


@dataclass
class _Sheet:
    """`printed` has the fields that it was made with, and "x" for those that were ticked."""

    position: Position
    is_blank: bool
    is_fillable: bool
    fields: dict[str, str] = field(default_factory=dict)
    pages: dict[str, int] = field(default_factory=dict)
    printed: dict[str, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)


def with_writing(save: Save, pdf: Returned) -> Save:
    _refuse_joined(save, pdf)
    sheets, warnings = dict(_sheets(save)), list[str]()
    for number, page in enumerate(pdf.pages, 1):
        warnings += _read_page(save, sheets, page, number)
    for loose in pdf.loose:
        key, name = _parsed(loose.name)
        if key in sheets and (not sheets[key].printed or name in sheets[key].printed):
            sheets[key].fields.setdefault(name, loose.value)
    warnings += _changed_pages(pdf, sheets)
    for sheet in sheets.values():
        item = item_at(save, sheet.position)
        if (filled := _filled(item, sheet)) is not item:
            save = with_item(save, sheet.position, filled)
    return save.with_warnings(*warnings) if warnings else save


def _sheets(save: Save) -> Iterator[tuple[str, _Sheet]]:
    for position in positions(save):
        part = save.sections[position.section - 1] if position.section else save
        if position.role == "items" and part.kind == CHARACTER and CHARACTER in get_game(save.game).kinds:
            is_blank = get_game(save.game).kinds[CHARACTER].for_layout(part.layout).hero is None
            yield (
                f"{position.section}-{position.nth}",
                _Sheet(position, is_blank, FILLABLE.name in part.layout),
            )


def _parsed(name: str) -> tuple[str, str]:
    found = _NAME.fullmatch(name[:_LONGEST_NAME])
    return (found[1], found[2]) if found else ("", name)


def _changed_pages(pdf: Returned, sheets: dict[str, _Sheet]) -> Iterator[str]:
    """Flattening changes a page too, but its sheet tells of that."""
    has_receipts = any(page.receipt for page in pdf.pages)
    flattened = {key for key, sheet in sheets.items() if not (sheet.fields or sheet.is_blank)}
    for number, page in enumerate(pdf.pages, 1):
        if page.receipt is None:
            if has_receipts:
                yield f"Page {number} was added in another program, and is not carried over."
        elif page.is_redrawn and not any(_parsed(name)[0] in flattened for name in page.receipt.fields):
            yield (
                f"Page {number} was changed in another program. What was written on the page itself "
                "cannot be read, and is not carried over."
            )


def _read_page(save: Save, sheets: dict[str, _Sheet], page: ReturnedPage, number: int) -> Iterator[str]:
    """Puts the page's fields and remarks in their sheets, and gives the warnings."""
    owners, remarks = set[str](), list(page.remarks)
    printed = list(map(_parsed, page.receipt.fields)) if page.receipt else None
    for key, name in printed or ():
        if key in sheets:
            owners.add(key)
            sheets[key].printed[name] = "x" if page.receipt and f"{key}:{name}" in page.receipt.ticked else ""
    for each in page.fields:
        names = map(_parsed, (each.name, each.first_name))
        known = (found for found in names if found[0] and (printed is None or found in printed))
        key, name = next(known, ("", ""))
        if key and key not in sheets:
            raise _joined(save)
        if key and _place(save, sheets[key], name, each, number):
            owners.add(key)
        elif each.value.strip():
            remarks.append(f"{each.name}: {each.value.strip()}")
    owners = owners or set(sheets if len(sheets) == 1 and not save.sections else ())
    owner = sheets[owners.pop()] if len(owners) == 1 else None
    for remark in filter(None, remarks):
        if owner and not owner.is_blank:
            owner.remarks.append(remark)
            fate = f"is added to {whose(item_at(save, owner.position))} notes"
        else:
            fate = "is not carried over"
        yield f"{remark!r} was written on page {number}, and {fate}."
    if not all(remarks):
        yield f"Page {number} has a drawing, a stamp or a highlight, which is not carried over."


def _place(save: Save, sheet: _Sheet, name: str, given: Field, page: int) -> bool:
    """False for a second field of the same name on the same page, unless it says the same."""
    if name not in sheet.fields:
        sheet.fields[name], sheet.pages[name] = given.value, page
    elif name == NOTES and not sheet.printed:
        sheet.fields[f"{NOTES}+{page}"] = given.value
    elif sheet.pages[name] != page:
        raise _joined(save)
    return given.value in (sheet.fields[name], sheet.fields.get(f"{NOTES}+{page}"))


def _refuse_joined(save: Save, pdf: Returned) -> None:
    owners = {page.receipt and page.receipt.save for page in pdf.pages}
    if len(pdf.saves) > 1 or (len(owners) > 1 and owners - {None, digest(pdf.saves[0])}):
        raise _joined(save)
    per_part = _OLD_SHEETS_PER_PART if save.kind == CHARACTER else 1
    if len(save.items) < _OLD_LARGE_BATCH and pdf.parts > max(1, ceil(len(save.items) / per_part)):
        raise _joined(save)


def _joined(save: Save) -> InputError:
    names = [
        str(item.values["name"]) for item in save.items if save.kind == CHARACTER and "name" in item.values
    ]
    held = f"the save of {_listed(names)}" if names else "the save of one of them"
    return InputError(
        save.problem(
            f"This PDF was joined from several, and only {held} can be read from it. "
            "Give the PDFs that it was joined from."
        )
    )


def _filled(item: Answers, sheet: _Sheet) -> Answers:
    if sheet.is_blank:
        typed = [f"{name} {value.strip()!r}" for name, value in sheet.fields.items() if value.strip()]
        reason = f"A blank sheet holds no hero, so what was typed is not carried over: {', '.join(typed)}."
        return item.with_warnings(reason) if typed else item
    if not sheet.fields:
        item = item.with_warnings(_flattened(item)) if sheet.is_fillable else item
        return filled_in(item, {}, sheet.remarks) if sheet.remarks else item
    printed = sheet.printed or {name: "" for name in _COUNTED if name in item.values}
    fields = sheet.fields
    if lost := [name for name in printed if name not in fields]:
        item = item.with_warnings(
            f"Some of {whose(item)} form fields are gone: {_listed(lost)}. "
            "What they held when the sheet was made is used instead."
        )
        fields = {name: printed[name] for name in lost if printed[name]} | fields
    if any(map(NOTES_PART.fullmatch, lost)):
        # The parts that are left cannot replace the notes, but they can add to them.
        fields = {
            f"{NOTES}+{nth}" if NOTES_PART.fullmatch(name) else name: value
            for nth, (name, value) in enumerate(fields.items())
        }
    return filled_in(item, fields, sheet.remarks)


def _flattened(item: Answers) -> str:
    figures = [f"{name} {item.values[name]}" for name in ("hp", *_COUNTED) if name in item.values]
    return (
        f"{whose(item)} form fields are gone, as when a PDF is flattened, printed or split, so what was "
        "written on the sheet cannot be read. What it was made with is used instead: "
        f"{', '.join(figures)}, and the ticks and notes that it had then."
    )


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _MOST_LISTED
    return ", ".join(names[:_MOST_LISTED]) + (f" and {more} more" if more > 0 else "")
