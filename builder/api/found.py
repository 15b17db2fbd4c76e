"""The party members that a save holds."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from builder.api.opening import holds_members, picked, refuse_another_game
from builder.api.resources import Resources
from builder.api.runs import Run
from builder.base.errors import InputError, Problem
from builder.engine.answers import Answers
from builder.engine.game import Game
from builder.engine.members import Member
from builder.engine.savefile import BOOKLET, Save
from builder.games.registry import CHARACTER


class Wanted(NamedTuple):
    game: Game
    resources: Resources
    plans: tuple[Path, ...] = ()


class Found(NamedTuple):
    answers: Answers
    member: Member
    choices: dict[str, object]
    """What tells two versions of one hero apart. Coin, XP and the state do not."""
    played: dict[str, object]
    """With those too."""
    save: Save

    def with_warnings(self, *warnings: Problem) -> "Found":
        return self._replace(answers=replace(self.answers, warnings=(*self.answers.warnings, *warnings)))


def in_save(save: Save, name: str | None, wanted: Wanted) -> list[Found]:
    refuse_another_game(save, wanted.game.id)
    run: Run[Member]
    members: Sequence[Member]
    resources = wanted.resources.for_saves(save)
    if holds_members(save):
        run = Run(save, resources).built()
        kind = "" if save.kind == CHARACTER else save.kind
        answers, members = [replace(each, kind=kind) for each in run.saved().items], run.items
        logs = [log for (role, _), log in run.logs.items() if role == "items"]
    elif save.party:
        run = Run(replace(save, kind=BOOKLET, items=(), sections=(), layout=()), resources).built()
        answers, members, logs = list(run.saved().party), list(run.party), list(run.logs.values())
    else:
        what = save.layout[-1] if save.kind == CHARACTER else save.kind
        raise InputError(save.problem(f"This file holds no characters: its kind is {what!r}."))
    return [
        Found(answers[index], members[index], logs[index].lasting(), logs[index].settled, save)
        for index in picked(members, name, save)
    ]
