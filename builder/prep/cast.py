"""A plan's `cast`: people and things that are named once, for any section and for the notes."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from builder.base import limits
from builder.base.errors import InputError, Problem
from builder.base.names import slug, unknown
from builder.content.model import look_up
from builder.content.yamlfile import Document, KeyPath
from builder.engine.answers import Origin
from builder.engine.members import Opponent, own_name
from builder.engine.models.world import World
from builder.engine.personality import gender_of, read_gender
from builder.engine.reading import BadPartError, mapping, own_text, read_option
from builder.engine.request import Request
from builder.engine.roles import Called, roles_in, told
from builder.engine.savefile import Save

CAST = "cast"
_OF_AN_NPC = ("level", "ep", "weapon", "manner", "want")
CAST_KEYS = ("name", "is", *_OF_AN_NPC, "role", "gender")
_ESCAPED = re.compile(r"\{(\{[^{}]*\})\}")

MakeNpc = Callable[[str, Request], tuple[Opponent, Save]]
"""The person for a key, and the save."""


@dataclass(frozen=True)
class Player:
    """One of the cast, with the `facts` that the plan gives. One who has figures has a `save`."""

    name: str
    facts: Mapping[str, str]
    member: Opponent | None = None
    save: Save | None = None


class FaultyPlayerError(Exception):
    """What is wrong with them has been said at their own line."""


class Cast:
    """`request` has the plan's game and folder. The faults of its entries are in `problems`."""

    def __init__(self, world: World, document: Document, npc: MakeNpc, request: Request) -> None:
        self.world, self._origin, self._npc, self._request = world, Origin(document), npc, request
        self.players: dict[str, Player | None] = {}
        self.problems: list[Problem] = []
        try:
            typed = mapping(document.data.get(CAST) or {})
            limits.within("The size of the cast", len(typed), 0, limits.MEMBERS)
        except InputError as error:
            self.problems.append(self._origin.problem(CAST, str(error)))
            return
        # Anyone's texts may name anyone, so the names come first.
        for key, raw in typed.items():
            self._enter(key, raw, with_texts=False)
        for key, raw in typed.items():
            if self.players[slug(key)]:
                self._enter(key, raw, with_texts=True)

    def __getitem__(self, key: str) -> Player:
        if slug(key) not in self.players:
            raise InputError(unknown("cast member", key, self.players))
        if (player := self.players[slug(key)]) is None:
            raise FaultyPlayerError
        return player

    def named(self, text: str) -> str:
        """`{{key}}` is the text `{key}`."""
        parts = _ESCAPED.split(text)
        is_prose = any(mark in text for mark in ".!?")
        for nth in range(0, len(parts), 2):
            roles = {key: self._called(self[key]) for key in roles_in(parts[nth])}
            parts[nth] = told(self.world, parts[nth], roles, is_prose and not nth)
        return "".join(parts)

    def _called(self, player: Player) -> Called:
        gender = player.facts.get("gender") or gender_of(self.world, player.name)
        return Called(player.name, read_gender(gender))

    def _enter(self, key: str, raw: object, with_texts: bool) -> None:
        try:
            self.players[slug(key)] = self._player(key, _facts(raw), with_texts)
        except (InputError, FaultyPlayerError) as error:
            self.players[slug(key)] = None
            within = error.within if isinstance(error, BadPartError) else ()
            self.problems += [self._at(key, within, each) for each in getattr(error, "problems", ())]

    def _player(self, key: str, facts: Mapping[str, str], with_texts: bool) -> Player:
        if with_texts:
            facts = {it: self.named(text) if it != "name" else text for it, text in facts.items()}
        trade = look_up(facts.get("role", ""), self.world.trades.values())
        who = facts.get("is") or (trade and trade.npc)
        if not who or ("name" in facts and not with_texts):
            return Player(facts["name"], facts)
        options = {"name": who, "called": facts.get("name"), **{it: facts.get(it) for it in _OF_AN_NPC}}
        member, save = self._npc(
            slug(key), replace(self._request, kind="npc", options=options, origin=Origin())
        )
        return Player(own_name(member), facts, member, save)

    def _at(self, key: str, within: KeyPath, problem: Problem) -> Problem:
        if problem.file:
            return problem
        keys = {"name": "is", "who": "is", "called": "name", "armed-with": "weapon"}
        own = keys.get(problem.address, problem.address)
        return self._origin.problem(f"{CAST}/{key}", problem.reason, (own,) if own else within)


def _facts(raw: object) -> dict[str, str]:
    typed = mapping(raw, *CAST_KEYS) if isinstance(raw, dict) else {"name": raw}
    facts = {key: own_text(each) for key, each in typed.items()}
    if "name" not in facts and "is" not in facts:
        raise InputError("Give it a `name`, or say who it `is`.")
    if "gender" in facts:
        facts["gender"] = read_option("gender", read_gender, facts["gender"])
    return facts
