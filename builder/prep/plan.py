"""Reading a plan: a title, a party, and sections that are commands with their options."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import shown, slug, unknown
from builder.content.fields import plain
from builder.content.pack import read_pack
from builder.content.yamlfile import Document
from builder.engine.answers import Origin
from builder.engine.reading import flag, several
from builder.engine.request import Request, file_in
from builder.games.registry import GAME_IDS, game_id, get_game, get_kind

T = TypeVar("T")

_KEYS = (
    "format_version",
    "title",
    "game",
    "seed",
    "packs",
    "campaign",
    "players",
    "no_finds",
    "cast",
    "sections",
)


@dataclass(frozen=True)
class Plan:
    """`problems` are the faults found so far; the sections that could be read are there all the same.

    `campaign` is as it was given.
    """

    title: str
    game: str
    seed: str | None
    packs: list[Path]
    campaign: object
    party: Request
    sections: list[tuple[int, Request]]
    problems: list[Problem]
    document: Document
    players: bool = False
    no_finds: bool = False


def party_keys() -> list[str]:
    """Those of every game, so that a plan is not refused for one that its own game has no use for."""
    return list(dict.fromkeys(each.name for game in GAME_IDS for each in get_game(game).party))


def is_plan(document: Document) -> bool:
    return isinstance(document.data, dict) and "sections" in document.data and "kind" not in document.data


def read_plan(document: Document, folder: Path | None) -> Plan:
    if not isinstance(document.data, dict):
        raise InputError(Problem("A plan has a `game` and a list of `sections`.", document.file))
    document = _with_underscores(document)
    data = document.data
    known = [*_KEYS, *party_keys()]
    problems = [document.problem((key,), unknown("key", key, known)) for key in data if key not in known]

    def read(key: str, reader: Callable[[object], T]) -> T | None:
        try:
            return None if data.get(key) is None else reader(data[key])
        except InputError as error:
            problems.append(Origin(document).problem(key, str(error)))
            return None

    game = read("game", lambda raw: game_id(plain(raw)))
    if data.get("game") is None:
        problems.append(
            document.problem((), f"Say which game it is for: `game: {'` or `game: '.join(GAME_IDS)}`.")
        )
    if read("format_version", plain) not in (None, "1"):
        problems.append(
            document.problem(("format_version",), "This plan needs a newer release of Saga Builder.")
        )
    typed = data.get("sections")
    if not isinstance(typed, list) or not 0 < len(typed) <= limits.SECTIONS:
        message = f"`sections` must be a list of 1 to {limits.SECTIONS} sections, each starting with -."
        problems.append(document.problem(("sections",), message))
        typed = []
    if game is None:
        raise InputError(*problems)
    sections = []
    for index, section in enumerate(typed):
        try:
            sections.append((index + 1, _section(document, game, index, section, folder)))
        except InputError as error:
            problems += error.at(document.file, document.line(("sections", index)))
    party = Request(
        game, "character", {key: data[key] for key in party_keys() if key in data}, Origin(document), folder
    )
    packs = (
        read(
            "packs",
            several(lambda raw: read_pack(file_in(folder, raw, "a folder")).folder),
        )
        or []
    )
    campaign = data.get("campaign")
    title, seed = read("title", plain) or "", read("seed", plain)
    players, no_finds = bool(read("players", flag)), bool(read("no_finds", flag))
    return Plan(title, game, seed, packs, campaign, party, sections, problems, document, players, no_finds)


def _section(document: Document, game: str, index: int, section: object, folder: Path | None) -> Request:
    if isinstance(section, str):
        section = {section: None}
    if not isinstance(section, dict) or len(section) != 1:
        raise InputError(
            f"A section is one command, with its options indented under it; not {shown(section)}."
        )
    [(word, options)] = section.items()
    kind = get_kind(get_game(game), slug(word), "section")
    main = kind.main_parameter
    if main and main.name == "text" and isinstance(options, dict) and "text" not in options:
        raise InputError('Notes are text. If the text has a colon in it, quote it: "Hit: 2t4".')
    if not isinstance(options, dict | None):
        if main is None:
            raise InputError(f"{word} takes options as keys with values, not {shown(options)}.")
        options = {main.name: options}
    return Request(game, slug(word), options or {}, Origin(document, ("sections", index, word)), folder)


def _with_underscores(document: Document) -> Document:
    """`party-size` and `party_size` are the same key, at the top and among a section's options."""

    def renamed(mapping: dict[str, object]) -> dict[str, object]:
        return {key.lstrip("-").replace("-", "_"): value for key, value in mapping.items()}

    data = renamed(document.data)
    if isinstance(sections := data.get("sections"), list):
        data["sections"] = [
            {word: renamed(each) if isinstance(each, dict) else each for word, each in section.items()}
            if isinstance(section, dict)
            else section
            for section in sections
        ]
    lines = {
        tuple(step.lstrip("-").replace("-", "_") if isinstance(step, str) else step for step in path): line
        for path, line in document.lines.items()
    }
    return replace(document, data=data, lines={**lines, **document.lines})
