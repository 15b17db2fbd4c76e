"""Rules that differ only in what they are about, told as one."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

_WITH_A_SUBJECT = re.compile(r"(.+) \((.+)\)")


class Merged(NamedTuple):
    name: str
    text: str
    mark: str
    marks: Mapping[str, str]


def merged(rules: Iterable[Any], these: str) -> list[Any]:
    """Lore (Vend) and Lore (Orun) become Lore (Vend, Orun), whose text says `these` for the subject."""
    groups: dict[tuple[str, ...], list[tuple[str, Any]]] = {}
    for rule in rules:
        found = _WITH_A_SUBJECT.fullmatch(rule.name)
        stem, subject = found.groups() if found else (rule.name, "")
        named = re.compile(rf"\b{re.escape(subject)}\b", re.IGNORECASE)
        text = named.sub(lambda _: these, rule.text) if subject else rule.text
        key = (stem, text, rule.mark, rule.mark_on("text"), "" if subject else rule.id)
        groups.setdefault(key, []).append((subject, rule))
    return [
        Merged(f"{stem} ({', '.join(subject for subject, _ in group)})", text, mark, {"text": on_text})
        if group[1:]
        else group[0][1]
        for (stem, text, mark, on_text, _), group in groups.items()
    ]
