"""The party that a command is for: from saves, files, folders and plans, or generated."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from builder.api.opening import holds_members, open_document, open_save, picked
from builder.api.options import Options
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import slug
from builder.base.paths import is_folder
from builder.content.textfile import split_address
from builder.engine.answers import Answers
from builder.engine.game import Game
from builder.engine.members import Character, taking_part
from builder.engine.parameters import USUAL_PARTY, Parameter
from builder.engine.reading import several
from builder.engine.request import file_in
from builder.engine.savefile import BOOKLET, Save
from builder.games.registry import CHARACTER, GAME_IDS, get_game

_SUFFIXES = (".yaml", ".yml", ".pdf")


class _Wanted(NamedTuple):
    game: Game
    resources: Resources
    plans: tuple[Path, ...] = ()


class _Found(NamedTuple):
    answers: Answers
    member: object
    choices: dict[str, object]
    """What tells two versions of one hero apart. Coin, XP and the state do not."""


def gather_party(
    resources: Resources,
    options: Options,
    game: Game,
    parameters: Sequence[Parameter],
    needed: bool,
    plans: tuple[Path, ...] = (),
) -> tuple[Answers, ...]:
    """Faults go to `options`. A party is generated if one is needed or described, and none is given."""
    given = [each for each in parameters if each.name in options.given]
    sources = [each.name for each in given if each.role in ("party", "character")]
    described = [each for each in given if each.role in ("party-size", "party-answer")]
    if sources:
        for each in described:
            options.refuse_together(each.name, sources)
        return _from_sources(options, sources[-1], _Wanted(game, resources, plans))
    if not (needed or described):
        return ()
    names = {each.address: each.name for each in described if each.role == "party-answer"}
    values = {address: options.given[name] for address, name in names.items()}
    origin = replace(options.request.origin, options=names)
    sizes = (
        options.count(each.name, limits.PARTY, USUAL_PARTY) for each in described if each.role == "party-size"
    )
    return tuple(Answers(number, values, origin=origin) for number in range(1, next(sizes, USUAL_PARTY) + 1))


def _from_sources(options: Options, key: str, wanted: _Wanted) -> tuple[Answers, ...]:
    def source(raw: object) -> Save | str:
        return raw if isinstance(raw, Save) else str(file_in(options.request.folder, raw))

    found: list[_Found] = []
    sources: list[Save | str] = options.read(key, several(source), [])
    for each in sources:
        try:
            found += _in_save(each, None, wanted) if isinstance(each, Save) else _at(each, wanted)
        except InputError as error:
            for problem in error.problems:
                # A missing file is best shown where the plan names it.
                if (options.request.origin.document and problem.line is None) or not problem.file:
                    options.complain(key, str(problem), problem.cure)
                else:
                    options.problems.append(problem)
    members = [found[index].answers for index in taking_part([each.member for each in found])]
    if len(members) > limits.PARTY:
        options.complain(key, f"The party has {len(members)} members, and the limit is {limits.PARTY}.")
    return tuple(members[: limits.PARTY])


def _at(address: str, wanted: _Wanted) -> list[_Found]:
    path, name = split_address(address)
    if is_folder(path):
        return _in_folder(path, wanted)
    return _in_save(_party_of_plan(path, wanted) or open_save(path), name, wanted)


def _in_save(save: Save, name: str | None, wanted: _Wanted) -> list[_Found]:
    if save.game != wanted.game.id:
        raise InputError(
            save.problem(f"This file is for {get_game(save.game).title}, not for {wanted.game.title}.")
        )
    run: Run[object]
    members: Sequence[object]
    if holds_members(save):
        run = Run(save, wanted.resources).built()
        kind = "" if save.kind == CHARACTER else save.kind
        answers, members = [replace(each, kind=kind) for each in run.saved().items], run.items
        logs = [log for (role, _), log in run.logs.items() if role == "items"]
    elif save.party:
        run = Run(replace(save, kind=BOOKLET, items=(), sections=(), layout=()), wanted.resources).built()
        answers, members, logs = list(run.saved().party), list(run.party), list(run.logs.values())
    else:
        what = save.layout[-1] if save.kind == CHARACTER else save.kind
        raise InputError(save.problem(f"This file holds no characters: its kind is {what!r}."))
    return [
        _Found(answers[index], members[index], logs[index].lasting()) for index in picked(members, name, save)
    ]


def _in_folder(folder: Path, wanted: _Wanted) -> list[_Found]:
    """Every character file in it. One that is there both as a save file and as a PDF counts once."""
    seen: list[tuple[_Found, Path]] = []
    for path in _member_files(folder, wanted):
        earlier = list(seen)
        for found in _at(str(path), wanted):
            if any(found.choices == other.choices for other, _ in earlier):
                continue
            for other, file in earlier:
                if reason := _same_hero(found.member, other.member, f"{file.name} and {path.name}"):
                    raise InputError(Problem(reason, str(folder)))
            seen.append((found, path))
    if not seen:
        message = f"This folder has no save files or PDFs of characters for {wanted.game.title}."
        raise InputError(Problem(message, str(folder)))
    return [found for found, _ in seen]


def _same_hero(one: object, other: object, files: str) -> str:
    if not (isinstance(one, Character) and isinstance(other, Character)):
        return ""
    if one.name == other.name:
        return f"{one.name} is in both {files}, and they differ. Move the old one out, or name the files."
    if one.id == other.id:
        return (
            f"{other.name} and {one.name}, in {files}, have the same id. If they are one hero, move the old "
            "file out. If they are two, delete the id in one of the files."
        )
    return ""


def _member_files(folder: Path, wanted: _Wanted) -> Iterator[Path]:
    """By name, with a save file before its PDF."""
    paths = sorted(folder.iterdir(), key=lambda each: (each.stem.casefold(), each.suffix.lower() == ".pdf"))
    for path in paths:
        if (
            path.suffix.lower() in _SUFFIXES
            and not path.name.startswith(".")
            and _is_member_file(path, wanted)
        ):
            yield path


def _is_member_file(path: Path, wanted: _Wanted) -> bool:
    """Plans, journeys, other games and strangers' PDFs may share the folder. A broken file is an error."""
    from builder.render.binding import NoSaveError

    try:
        data = open_document(path)[0].data
    except NoSaveError:
        return False
    if not isinstance(data, dict) or str(data.get("game")).lower() in set(GAME_IDS) - {wanted.game.id}:
        return False
    layout = tuple(slug(str(data.get("layout"))).split("-"))
    return holds_members(Save(wanted.game.id, str(data.get("kind")).lower(), "", layout=layout))


def _party_of_plan(path: Path, wanted: _Wanted) -> Save | None:
    from builder.prep.plan import is_plan, read_plan

    if path.suffix.lower() == ".pdf" or not is_plan(document := open_document(path)[0]):
        return None
    if path.resolve() in wanted.plans:
        raise InputError(Problem("This plan is its own party.", str(path)))
    plan = read_plan(document, path.parent)
    options, game = Options(plan.party), get_game(plan.game)
    party = gather_party(wanted.resources, options, game, game.party, True, (*wanted.plans, path.resolve()))
    if options.problems:
        raise InputError(*options.problems)
    if plan.seed is None and "party" not in options.given:
        raise InputError(Problem("This plan's party is new each time. Give the plan a `seed`.", str(path)))
    return Save(plan.game, BOOKLET, plan.seed or "", party=party, origin=plan.party.origin)
