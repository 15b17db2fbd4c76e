"""A save, brought to life: its answers walked into results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal

from builder.api.settings import Loaded, Settings, load_content
from builder.base.errors import InputError, Problem, raise_all
from builder.base.memory import lazy
from builder.base.names import unknown
from builder.content.library import Library
from builder.engine.answers import Answers
from builder.engine.game import Kind
from builder.engine.logbook import Logbook, Reroll
from builder.engine.questions import Person
from builder.engine.savefile import BOOKLET, Save
from builder.engine.walk import Walk
from builder.games.registry import GAME_IDS, get_game, get_kind

Place = tuple[int, str, int]
"""A section's number (0 for none), "items" or "party", and a position from 1."""


class Run:
    """One command's results. `items` are built when first asked for, and any fault is raised then.

    A booklet has `sections`, each a run of its own.
    """

    def __init__(
        self,
        save: Save,
        settings: Settings,
        person: Person | None = None,
        rerolls: Mapping[Place, Reroll] | None = None,
        parent: "Run | None" = None,
        number: int = 0,
    ) -> None:
        self.save, self.settings, self.person, self.number = save, settings, person, number
        self._rerolls, self._parent = rerolls or {}, parent
        self.logs: dict[tuple[str, int], Logbook] = {}
        try:
            self.game = get_game(save.game)
        except InputError as error:
            raise InputError(save.origin.problem("game", str(error))) from None
        self.loaded: Loaded = parent.loaded if parent else load_content(self.game, settings)
        if missing := [pack for pack in save.packs if pack not in self.loaded.pack_ids]:
            message = f"This was made with the pack {', '.join(map(repr, missing))}, which is missing."
            raise InputError(save.origin.problem("packs", f"{message} Give its folder with --pack."))
        self.sections = [
            Run(each, settings, None, rerolls, self, nth) for nth, each in enumerate(save.sections, 1)
        ]
        if person:
            person.join(self)

    @lazy
    def content(self) -> Library:
        """The packs' content, with the tables that the save embeds."""
        if self.save.kind == "table" and "list" in self.save.layout and not self.save.tables:
            from builder.api.tables import all_tables

            tables = {key: replace(table, id=key) for key, table in all_tables(self.settings).items()}
            return replace(self.loaded.content, tables=tables)
        if not self.save.tables:
            return self.loaded.content
        from builder.api.table_saves import embedded_tables

        return replace(
            self.loaded.content,
            tables={**self.loaded.content.tables, **embedded_tables(self.save, self.loaded.content)},
        )

    @lazy
    def kind(self) -> Kind:
        try:
            kind = get_kind(self.game, self.save.kind)
        except InputError as error:
            if self.game.id is None and any(self.save.kind in get_game(each).kinds for each in GAME_IDS):
                message = f"This is missing. Give one of: {', '.join(GAME_IDS)}."
                raise InputError(self.save.origin.problem("game", message)) from None
            raise InputError(self.save.origin.problem("kind", str(error))) from None
        for layout in self.save.layout:
            if layout not in (known := (*kind.layouts, *kind.variants)):
                raise InputError(self.save.origin.problem("layout", unknown("layout", layout, known)))
        return kind.for_layout(self.save.layout)

    @property
    def template(self) -> str:
        variants = get_kind(self.game, self.save.kind).variants
        return "-".join([self.save.kind, *[each for each in self.save.layout if each in variants][:1]])

    @lazy
    def party(self) -> list[Any]:
        if self._parent and not self.save.party:
            return [] if self.kind.party == "never" or "character" in self.kind.rivals else self._parent.party
        return self._build_all("party", self.save.party)

    @lazy
    def items(self) -> list[Any]:
        if self.save.kind != BOOKLET:
            if self.kind.party == "always" and not self.party:
                raise InputError(self.save.origin.problem("party", "This is missing."))
            return self._build_all("items", self.save.items)
        problems = list(self.faults_in("party"))
        for section in self.sections:
            problems += section.faults_in("items")
        raise_all(problems)
        return self.sections

    def faults_in(self, role: Literal["party", "items"]) -> tuple[Problem, ...]:
        """Builds the party or the items, and gives the faults instead of raising them."""
        try:
            getattr(self, role)
        except InputError as error:
            return error.problems
        return ()

    def built(self) -> "Run":
        """This run, once everything in it is known to be sound."""
        _ = self.items
        return self

    def notices(self) -> list[str]:
        """What the user should hear of without opening the file, such as a danger that was missed."""
        runs = [run for run in self.sections or [self] if run.logs]
        return list(
            dict.fromkeys(filter(None, (getattr(item, "notice", "") for run in runs for item in run.items)))
        )

    def saved(self) -> Save:
        """The save with every answer that has been settled so far."""

        def answered(role: str, given: Sequence[Answers]) -> tuple[Answers, ...]:
            logs = (self.logs.get((role, nth)) for nth in range(1, len(given) + 1))
            return tuple(log.answers() if log else each for each, log in zip(given, logs, strict=True))

        return replace(
            self.save,
            items=answered("items", self.save.items),
            party=answered("party", self.save.party),
            packs=() if self._parent else self.loaded.pack_ids,
            sections=tuple(section.saved() for section in self.sections),
        )

    def _build_all(self, role: str, given: Sequence[Answers]) -> list[Any]:
        results: list[Any] = []
        problems: list[Problem] = []
        for nth, answers in enumerate(given, 1):
            try:
                results.append(self._build(role, nth, answers))
            except InputError as error:
                problems += [
                    each if each.file else answers.origin.problem("", each.message) for each in error.problems
                ]
                if nth < len(given) and given[nth].origin == answers.origin:
                    break
        raise_all(problems)
        return results

    def _build(self, role: str, nth: int, answers: Answers) -> Any:
        reroll = self._rerolls.get((self.number, role, nth))
        log = self.logs[role, nth] = Logbook(
            self.save.seed, answers, self.person if role == "items" else None, reroll
        )
        if role == "party" and answers.kind not in ("", "character", "npc"):
            raise InputError(answers.origin.problem("kind", "A party member is a character or an npc."))
        kind = self.kind if role == "items" else get_kind(self.game, answers.kind or "character")
        party = () if kind.party == "never" else [self.party if role == "items" else []]
        result = kind.build(self.content, Walk(log), *party)
        log.close()
        return result
