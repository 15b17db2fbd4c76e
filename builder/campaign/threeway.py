"""One change to plain data, made again on data that has moved on.

The change led from `base` to `theirs`, and `ours` is what has become of `base` meanwhile.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq

from builder.engine.answers import as_text

Settle = Callable[[str, object, object, object], object]
"""Given the path, base, theirs and ours of a value that both have changed, what it is to be."""


class ClashError(Exception):
    """Both changes cannot be kept. The text says what stands in the way."""


def merged(base: object, theirs: object, ours: object, settle: Settle, path: str = "") -> object:
    """Mappings are merged key by key, and None is a value that is not there."""
    if theirs == base:
        return ours
    if ours == base:
        return theirs
    if all(each is None or isinstance(each, Mapping) for each in (base, theirs, ours)):
        was, new, now = (each if isinstance(each, Mapping) else {} for each in (base, theirs, ours))
        both = {
            key: merged(was.get(key), new.get(key), now.get(key), settle, f"{path}/{key}".lstrip("/"))
            for key in (*now, *new, *was)
        }
        return {key: value for key, value in both.items() if value is not None} or None
    return settle(path, base, theirs, ours)


def merged_list(base: object, theirs: object, ours: object) -> tuple[list[object], list[object]]:
    """As multisets. With it comes what the change took away, but `ours` no longer had."""
    was, new, now = (list(each) if isinstance(each, list | tuple) else [] for each in (base, theirs, ours))
    gone = []
    for _, line in _beyond(was, new):
        if places := [place for place, each in enumerate(now) if _text(each) == _text(line)]:
            del now[places[-1]]
        else:
            gone.append(line)
    for place, line in _beyond(new, was):
        now.insert(place, line)
    return now, gone


def merged_lines(base: str, theirs: str, ours: str) -> str:
    """New lines stay where they were put. It is the same whichever side is ours, so that the two agree."""
    was, gone = base.splitlines(), set[int]()
    added: dict[int, set[tuple[str, ...]]] = defaultdict(set)
    for lines in (theirs.splitlines(), ours.splitlines()):
        for how, start, end, first, last in SequenceMatcher(None, was, lines).get_opcodes():
            if how != "equal":
                gone.update(range(start, end))
                added[end].add(tuple(lines[first:last]))
    kept = list[str]()
    for place in range(len(was) + 1):
        one, other, *_ = *sorted(added[place]), (), ()
        kept += [*_both(one, other), *([] if place in gone else was[place : place + 1])]
    return "\n".join(kept)


def _both(one: Sequence[str], other: Sequence[str]) -> Sequence[str]:
    """A line may need the one above it, so two passages are not mixed, unless one holds the other."""
    if not (_beyond(one, other) and _beyond(other, one)):
        return max(one, other, key=len)
    alike = sum(1 for _ in takewhile(bool, map(eq, one, other)))
    return [*one, *other[alike:]]


def _beyond(lines: Sequence[object], others: Sequence[object]) -> list[tuple[int, object]]:
    """The lines that the others lack, with their places."""
    left, found = Counter(map(_text, others)), []
    for place, line in enumerate(lines):
        left[_text(line)] -= 1
        if left[_text(line)] < 0:
            found.append((place, line))
    return found


def _text(line: object) -> str:
    return line if isinstance(line, str) else as_text(line)
