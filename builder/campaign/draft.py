"""A campaign while one change is being made to it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from builder.base.errors import InputError
from builder.campaign.state import Member, State
from builder.content.library import Library
from builder.engine.answers import Answers
from builder.engine.forms import SHEET, with_gains
from builder.engine.members import own_name
from builder.engine.savefile import Save
from builder.engine.seen import Sight
from builder.engine.upkeep import AnyUpkeep


class Sheet(NamedTuple):
    """A member as the game has worked it out, and its save with every answer settled."""

    result: Any
    save: Save

    @property
    def answers(self) -> Answers:
        return self.save.items[0]


class Draft:
    """A change replaces `state`, and tells what it did in `story` and `details`. Nothing is stored from here.

    `records` are more to keep, by their keys, such as the saves that were played. None deletes one.
    `told` counts each member's changes that are worded already, and `region` is its new save, if it changed.
    """

    def __init__(
        self, state: State, content: Library, rules: AnyUpkeep, build: Callable[[Save], Sheet]
    ) -> None:
        self.before = self.state = state
        self.content, self.rules, self._build = content, rules, build
        self.story: list[str] = []
        self.details: list[str] = []
        self.records: dict[str, str | None] = {}
        self.region: Save | None = None
        self.told: dict[str, int] = {}
        self._sheets: dict[str, Sheet] = {}

    def sheet(self, member: Member) -> Sheet:
        if member.save not in self._sheets:
            self._sheets[member.save] = self._build(Save.loads(member.save, member.name))
        return self._sheets[member.save]

    def walked(self, save: Save) -> Sheet:
        """A save that is no member's."""
        return self._build(save)

    def hero(self, typed: str, alive: bool = False) -> Member:
        member = self.state.find(typed)
        if alive and member.status == "dead":
            raise InputError(f"{member.name} is dead. What the dead leave can be given away or sold.")
        if not member.is_hero:
            raise InputError(f"{member.name} is no hero, and only heroes have a purse and a pack here.")
        return member

    def situate(self, **changes: Any) -> None:
        self.state = replace(self.state, situation=replace(self.state.situation, **changes))

    def see(self, *sights: Sight) -> None:
        self.state = replace(self.state, seen=self.state.seen.after(sights))

    def put(self, member: Member) -> Member:
        self.state = replace(self.state, members={**self.state.members, member.id: member})
        return member

    def put_save(self, member: Member, save: Save, adds_packs: bool = True) -> Member:
        """The save is walked first, so what the rules do not allow is never stored."""
        sheet = self._build(save)
        if not adds_packs:
            sheet = sheet._replace(save=replace(sheet.save, packs=Save.loads(member.save).packs))
        member = replace(member, name=own_name(sheet.result), save=sheet.save.dumps())
        self._sheets[member.save] = sheet
        self.situate(packs=list(dict.fromkeys([*self.state.situation.packs, *sheet.save.packs])))
        return self.put(replace(member, status=sheet.result.state.status) if member.is_hero else member)

    def put_answers(self, member: Member, answers: Answers) -> Member:
        return self.put_save(member, replace(self.sheet(member).save, items=(answers,)))

    def answer(self, member: Member, changes: Mapping[str, object]) -> Member:
        """For the figures of play, which do not bind the campaign to a pack that happens to be in use."""
        answers = self.sheet(member).answers
        for address, value in changes.items():
            answers = answers.with_value(address, value)
        return self.put_save(member, replace(self.sheet(member).save, items=(answers,)), adds_packs=False)

    def recount(self, member: Member, counts: Mapping[str, int]) -> Member:
        """New sums of coin or rations, which also show where the player has written words."""
        return self.answer(member, {**counts, SHEET: with_gains(self.sheet(member).answers.values, counts)})

    def money(self, member: Member) -> int:
        return self.rules.money(self.sheet(member).result)

    def rations(self, member: Member) -> int:
        return int(self.sheet(member).result.state.rations)

    def coins(self, amount: int) -> str:
        return self.content.phrase(f"{self.rules.coin}_n", n=amount)

    def tell(self, label: str, /, **values: object) -> None:
        self.story.append(self.content.phrase(label, **values))

    def detail(self, label: str, /, **values: object) -> None:
        self.details.append(self.content.phrase(label, **values))
