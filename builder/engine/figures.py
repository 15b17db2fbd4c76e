"""What differs between two versions of a hero's sheet."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from builder.content.library import Library
from builder.content.model import Entry
from builder.engine.members import Character

_Figure = int | str | Counter[str]


class FigureChange(NamedTuple):
    """A number `before` and `after`, or what a list has `gained` and `lost`."""

    key: str
    label: str
    before: object = None
    after: object = None
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()


def figure_changes(old: Character, new: Character, content: Library) -> Iterator[FigureChange]:
    """Only of the figures that have a label."""
    was, labels = _figures(old), content.labels
    for key, value in _figures(new).items():
        if key not in labels or value == (before := was.get(key)):
            continue
        if isinstance(value, Counter):
            had = before if isinstance(before, Counter) else Counter()
            gained, lost = tuple((value - had).elements()), tuple((had - value).elements())
            yield FigureChange(key, labels[key], gained=gained, lost=lost)
        else:
            yield FigureChange(key, labels[key], before, value)


def _figures(hero: Character) -> dict[str, _Figure]:
    """A sheet's numbers, and the names in each of its lists."""
    sheet = hero.to_json()
    attributes = sheet.get("attributes")
    by_id = {each.id: each.name for each in vars(hero).values() if isinstance(each, Entry)}
    figures: dict[str, _Figure] = {}
    for key, value in {**sheet, **(attributes if isinstance(attributes, Mapping) else {})}.items():
        if isinstance(value, dict) and "total" in value:
            figures[key] = value["total"]
        elif isinstance(value, list) and all(hasattr(each, "source") for each in value):
            figures[key] = Counter(each.name for each in value)
        elif isinstance(value, list) and all(isinstance(each, int) for each in value):
            figures[key] = "/".join(map(str, value))
        elif isinstance(value, int | str):
            figures[key] = by_id.get(str(value), value)
    return figures
