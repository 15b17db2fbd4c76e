"""Addresses and answers, as words for a person."""

import re
from collections.abc import Iterator, Mapping

from builder.api.screens import Screen
from builder.web.words import say_first

_NUMBERED = re.compile(r"(.*?)-?(\d+(?:-\d+)?)")
# These only hold others, whose names say it all.
_SILENT = ("members", "rolls", "background", "ladder", "prepared", "landscapes", "cast", "scenes")


def name_of(screen: Screen, path: str, answers: Mapping[str, object] | None = None) -> str:
    """`day-3/rolls/road-finds` gives the day's label with its number, and the table's name.

    With an adventure's `answers`, someone in its cast goes by name. A region's place goes by its hex.
    """
    steps, first = path.split("/"), []
    if answers and "plot" in answers and steps[0] == "site":
        steps, first = steps[1:], [] if steps[1:] else [say_first("part_the_site")]
    elif answers and (at := answers.get(f"{steps[0]}/hex") or answers.get(f"{'/'.join(steps[:2])}/hex")):
        steps, first = steps[1:], [f"{say_first('part_place')} {at}"]
    elif answers and steps[0] == "cast" and steps[1:]:
        who = answers.get(f"cast/{steps[1]}/called") or answers.get(f"cast/{steps[1]}/name")
        steps, first = steps[2:], [str(who or _words(screen, steps[1]))]
    return " · ".join([*first, *(_words(screen, step) for step in steps if step not in _SILENT)])


def words_for(screen: Screen, value: object) -> str:
    """Ids become names. Of a map and the like, nothing can be said."""
    if isinstance(value, dict):
        return ", ".join(f"{_words(screen, key)} {it}" for key, it in value.items() if isinstance(it, int))
    if isinstance(value, list):
        return ", ".join(words_for(screen, each) for each in value)
    return entry_name(screen, str(value)) or (str(value) if isinstance(value, int) else "")


def entry_name(screen: Screen, key: str) -> str:
    """Of the first entry in any section that has this id."""
    return next((name for each in _sections(screen) if (name := getattr(each.get(key), "name", ""))), "")


def _sections(screen: Screen) -> Iterator[dict[str, object]]:
    found = {name: each for name, each in vars(screen.content).copy().items() if isinstance(each, dict)}
    # The lists of names and the rules' topics share ids with what they are about.
    return (each for name, each in reversed(found.items()) if name not in ("labels", "names", "topics"))


def _words(screen: Screen, step: str) -> str:
    key = step.replace("-", "_")
    if known := say_first(f"part_{key}") or entry_name(screen, step.partition("@")[0]):
        return known
    if label := screen.content.labels.get(key):
        return label[:1].upper() + label[1:]
    if (
        (numbered := _NUMBERED.fullmatch(step))
        and len(numbered[1]) > 1
        and numbered[1].replace("-", "").isalpha()
    ):
        return f"{_words(screen, numbered[1])} {numbered[2]}"
    return step
