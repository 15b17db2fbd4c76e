"""`Builder`'s methods as plain functions, which share one set of caches and also take files."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from builder.api.differences import Update
from builder.api.opening import joined_at, save_at, saves_at
from builder.api.owner import Builder
from builder.api.resources import SHARED
from builder.api.runs import Person, Run
from builder.api.settings import Settings
from builder.api.stepping import Step
from builder.content.textfile import read_bytes
from builder.engine.questions import Question
from builder.engine.savefile import Save

Source = Save | str | Path
"""A save, or the path of a save file or a PDF. `FILE#name` picks one of several.

Where characters will do, a folder stands for those in it.
"""


class Changed(NamedTuple):
    """The new results, and a line for each thing that changed."""

    run: Run[object]
    changes: list[str]


def _builder(settings: Settings | None) -> Builder:
    return Builder(settings, caches=SHARED)


def _asked(run: Run[object], person: Person | None) -> Run[object]:
    return Run(run.save, run.resources, person) if person else run


def _changed(update: Update, person: Person | None = None) -> Changed:
    update = replace(update, run=_asked(update.run, person))
    return Changed(update.run, update.lines())


def generate(
    game: str | None,
    kind: str,
    options: Mapping[str, object] | None = None,
    *,
    seed: str | None = None,
    settings: Settings | None = None,
    person: Person | None = None,
) -> Run[object]:
    run = _builder(settings).generate(game, kind, options, seed=seed, folder=Path())
    if person:
        # A faulty option is refused before anybody is asked anything.
        Run(run.save, run.resources).built()
    return _asked(run, person)


def prep(
    plan_file: Mapping[str, object] | str | Path,
    *,
    seed: str | None = None,
    settings: Settings | None = None,
    players: bool = False,
    no_finds: bool = False,
) -> Run[object]:
    if isinstance(plan_file, Mapping):
        return _builder(settings).prep(
            plan_file, seed=seed, folder=Path(), players=players, no_finds=no_finds
        )
    path = Path(plan_file)
    return _builder(settings).prep(
        read_bytes(path), seed=seed, name=str(path), folder=path.parent, players=players, no_finds=no_finds
    )


def open_run(
    file: Source,
    settings: Settings | None = None,
    person: Person | None = None,
    *,
    fillable: bool = False,
    compact: bool | None = None,
    cards: bool | None = None,
    seed: str | None = None,
    players: bool = False,
    no_finds: bool = False,
) -> Run[object]:
    builder = _builder(settings)
    return _asked(
        builder.open(
            joined_at(builder, [file]),
            fillable=fillable,
            compact=compact,
            cards=cards,
            seed=seed,
            players=players,
            no_finds=no_finds,
        ),
        person,
    )


def level_up(
    file: Source,
    to: int | None = None,
    *,
    settings: Settings | None = None,
    person: Person | None = None,
    fillable: bool = False,
    compact: bool | None = None,
    cards: bool | None = None,
    seed: str | None = None,
) -> Changed:
    builder = _builder(settings)
    return _changed(
        builder.level_up(
            joined_at(builder, [file]), to, fillable=fillable, compact=compact, cards=cards, seed=seed
        ),
        person,
    )


def award(
    files: Sequence[Source],
    *,
    xp: int = 0,
    gold: int = 0,
    ep: int = 0,
    items: Sequence[str] = (),
    settings: Settings | None = None,
    person: Person | None = None,
    fillable: bool = False,
    compact: bool | None = None,
    cards: bool | None = None,
    seed: str | None = None,
) -> Changed:
    builder = _builder(settings)
    saves = saves_at(builder, files)
    return _changed(
        builder.award(
            saves,
            xp=xp,
            gold=gold,
            ep=ep,
            items=items,
            fillable=fillable,
            compact=compact,
            cards=cards,
            seed=seed,
        ),
        person,
    )


def reroll(file: Source, part: str, *, settings: Settings | None = None, seed: str | None = None) -> Changed:
    builder = _builder(settings)
    return _changed(builder.reroll(save_at(builder, file), part, seed=seed))


def step(save: Save, *, settings: Settings | None = None) -> Step:
    return _builder(settings).step(save)


def questions(save: Save, *, settings: Settings | None = None) -> list[Question]:
    return _builder(settings).questions(save)


def with_answer(save: Save, address: str, value: object, *, settings: Settings | None = None) -> Save:
    return _builder(settings).with_answer(save, address, value)


def without_answer(save: Save, address: str, *, settings: Settings | None = None) -> Save:
    return _builder(settings).without_answer(save, address)


def with_picture(
    file: Source, picture: bytes | str | Path | None, *, settings: Settings | None = None
) -> Save:
    builder = _builder(settings)
    return builder.with_picture(save_at(builder, file), picture)


def with_roll(save: Save, address: str | None = None, *, settings: Settings | None = None) -> Save:
    return _builder(settings).with_roll(save, address)
