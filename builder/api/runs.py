"""A save, brought to life: its answers walked into results."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Generic, Protocol, TypeVar, cast

from builder.api.positions import Position, Role, address_of
from builder.api.resources import Loaded, Resources, shared
from builder.api.settings import Settings
from builder.base.errors import Cure, InputError, Problem, raise_all
from builder.base.memory import lazy
from builder.base.names import unknown
from builder.content.library import Library
from builder.engine.answers import Answers
from builder.engine.forms import Form, with_fields_read
from builder.engine.kinds import WITHOUT_FINDS, AnyKind, Neighbours
from builder.engine.logbook import Logbook, Reroll
from builder.engine.members import Character, Member
from builder.engine.questions import Question
from builder.engine.savefile import BOOKLET, Save
from builder.engine.seen import THINGS, Seen
from builder.engine.stepping import Stepper
from builder.engine.walk import Walk
from builder.games.registry import CHARACTER, GAME_IDS, get_game, get_kind

R = TypeVar("R", covariant=True)
T = TypeVar("T")


class Person(Protocol):
    def join(self, run: "Run[object]") -> None:
        """The run that will be asking."""

    def answer(self, question: Question) -> str | None:
        """An option's id or typed text, or None to leave it to the dice. Only legal choices are listed."""

    def show(self, template: str, result: object) -> None:
        """A finished part of the result, such as one day of a journey."""


class Run(Generic[R]):
    """One command's results. `items` are built when first asked for, and any fault is raised then.

    A booklet has `sections`, each a run of its own, and they are its items. A `person` is asked the open
    questions at once.
    """

    def __init__(
        self,
        save: Save,
        settings: Settings | Resources,
        person: Person | None = None,
        *,
        rerolls: Mapping[Position, Reroll] | None = None,
        parent: "Run[R] | None" = None,
        number: int = 0,
    ) -> None:
        self.save, self.person, self.number = save, person, number
        self.resources = shared(settings) if isinstance(settings, Settings) else settings
        self.settings = self.resources.settings
        self._rerolls, self._parent = rerolls or {}, parent
        self._shown: Seen | None = None
        self.logs: dict[tuple[Role, int], Logbook] = {}
        try:
            self.game = get_game(save.game)
        except InputError as error:
            raise InputError(save.origin.problem("game", str(error))) from None
        self.loaded: Loaded = parent.loaded if parent else self.resources.loaded(self.game)
        if missing := [pack for pack in save.packs if pack not in self.loaded.pack_ids]:
            reasons = (f"This uses the pack {each!r}, which is missing." for each in missing)
            raise InputError(*(save.origin.problem("packs", it, cure=Cure("give-pack")) for it in reasons))
        self.sections: list[Run[R]] = [
            Run(each, self.resources, rerolls=rerolls, parent=self, number=nth)
            for nth, each in enumerate(save.sections, 1)
        ]
        if person:
            from builder.api.asking import ask_all

            ask_all(self, person)

    @lazy
    def items(self) -> Sequence[R]:
        if self.save.kind != BOOKLET:
            if self.kind.needs_party and not self.party:
                raise InputError(self.save.origin.problem("party", "This is missing."))
            if master := self._master:
                self._rerolls = {}
            items = self._build_all("items", (master.saved() if master else self.save).items)
            if copy := self.kind.for_players:
                heroes = self._heroes_without_cards
                items = [copy(self.content, item, () if nth else heroes) for nth, item in enumerate(items)]
                if self.kind.without_finds and WITHOUT_FINDS in self.save.layout:
                    items = list(map(self.kind.without_finds, items))
            return cast(list[R], items)
        raise_all(
            [*self.faults_in("party"), *(each for run in self.sections for each in run.faults_in("items"))]
        )
        return cast(list[R], self.sections)

    def items_of(self, shape: type[T]) -> list[T]:
        """The items, as the type that they must be. For a save whose kind is known only when it is opened."""
        found = [item for item in self.items if isinstance(item, shape)]
        if len(found) < len(self.items):
            raise InputError(
                self.save.problem(f"This holds no {shape.__name__}: its kind is {self.save.kind!r}.")
            )
        return found

    @lazy
    def party(self) -> list[Member]:
        if self._parent and not self.save.party:
            return self._parent.party if self.kind.knows_party else []
        return cast(list[Member], self._build_all("party", self.save.party))

    @lazy
    def content(self) -> Library:
        """The packs' content, with the tables that the save embeds."""
        if not self.save.tables and (self.save.kind == BOOKLET or not self.kind.embeds_tables):
            return self.loaded.content
        from builder.api.table_saves import with_embedded_tables

        return with_embedded_tables(self.loaded.content, self.save, self.resources)

    @lazy
    def kind(self) -> AnyKind:
        """The variant, if the layout names one. A booklet has no kind."""
        try:
            kind = get_kind(self.game, self.save.kind)
        except InputError as error:
            if self.game.id is None and any(self.save.kind in get_game(each).kinds for each in GAME_IDS):
                message = f"This is missing. Give one of: {', '.join(GAME_IDS)}."
                raise InputError(self.save.origin.problem("game", message)) from None
            raise InputError(self.save.origin.problem("kind", str(error))) from None
        for layout in self.save.layout:
            if layout not in kind.layouts:
                raise InputError(self.save.origin.problem("layout", unknown("layout", layout, kind.layouts)))
        return kind.for_layout(self.save.layout)

    @property
    def template(self) -> str:
        variant = get_kind(self.game, self.save.kind).variant_in(self.save.layout)
        return f"{self.save.kind}-{variant}" if variant else self.save.kind

    @property
    def usual_format(self) -> str:
        return "pdf" if self.save.kind == BOOKLET else self.kind.usual_format

    @property
    def is_seeded(self) -> bool:
        return not self.is_handout if self.save.kind == BOOKLET else self.kind.seeded

    @property
    def is_handout(self) -> bool:
        """A booklet is one if all its sections are."""
        if self.save.kind == BOOKLET:
            return all(each.is_handout for each in self.sections)
        return self.kind.is_handout

    @property
    def holds_finds(self) -> bool:
        """Whether it is a handout that tells of what is still to be found. A treasure by itself is found."""
        if not self.is_handout:
            return False
        if self.sections:
            return any(run.kind.is_a_find or run.holds_finds for run in self.sections)
        without = self.kind.without_finds
        return without is not None and any(without(item) != item for item in self.items)

    @lazy
    def title(self) -> str:
        if self.save.title:
            return self.save.title
        if self.sections and self.is_handout:
            return self.content.say("title_handouts")
        label = self.content.say(f"title_{self.save.kind}")
        first = [] if self.save.kind == BOOKLET else self.items[:3]
        subjects = list(dict.fromkeys(filter(None, (self.kind.subject(item) for item in first))))
        return f"{label}: {subjects[0]}" if len(subjects) == 1 else label

    def faults_in(self, role: Role) -> tuple[Problem, ...]:
        """Builds the party or the items, and gives the faults instead of raising them."""
        try:
            _ = self.party if role == "party" else self.items
        except InputError as error:
            return error.problems
        return ()

    def built(self) -> "Run[R]":
        """This run, once everything in it is known to be sound."""
        _ = self.items
        return self

    def notices(self) -> list[str]:
        """What the user should hear of without opening the file, such as a danger that was missed."""
        if self.holds_finds:
            return [self.content.say("handout_holds_finds")]
        runs = [run for run in self.sections or [self] if run.logs]
        return list(
            dict.fromkeys(filter(None, (run.kind.notice(item) for run in runs for item in run.items)))
        )

    def redrawn(self) -> dict[str, str]:
        """By address, why an answer of the dice did not fit the others and was rolled again."""
        return {
            address_of(self.save, Position(run.number, *place), path): reason
            for run in (self, *self.sections)
            for place, log in run.logs.items()
            for path, reason in {**log.recorded.redrawn, **log.redrawn}.items()
        }

    def saved(self) -> Save:
        """The save with every answer of the items that have been built."""

        def answered(role: Role, given: Sequence[Answers]) -> tuple[Answers, ...]:
            logs = (self.logs.get((role, nth)) for nth in range(1, len(given) + 1))
            return tuple(log.answers() if log else each for each, log in zip(given, logs, strict=True))

        return replace(
            self.save,
            items=answered("items", self.save.items),
            party=answered("party", self.save.party),
            packs=() if self._parent else self.loaded.pack_ids,
            sections=tuple(section.saved() for section in self.sections),
            history=(),
        )

    def stepper(self, role: Role, answers: Answers) -> Stepper:
        """What walks one of the items, or one of the party."""
        kind = self.kind_of(role, answers)
        takes_party = role == "items" and (kind.knows_party or kind.with_role("character"))
        party = self.party if takes_party else []

        def build(log: Logbook) -> object:
            if kind.build_among and self._parent:
                return kind.build_among(self.content, Walk(log), self._neighbours)
            return kind.build(self.content, Walk(log))

        def read_form(without_fields: Answers, form: Form) -> None:
            if kind.hero:
                kind.hero.read_form(build(Logbook(self.save.seed, without_fields)), form)

        return Stepper(self.save.seed, with_fields_read(answers, read_form), party, build, self._seen)

    def kind_of(self, role: Role, answers: Answers) -> AnyKind:
        if role == "items":
            return self.kind
        name = answers.kind or CHARACTER
        if name not in self.game.kinds or not self.game.kinds[name].joins_party:
            raise InputError(answers.origin.problem("kind", "A party member is a character or an npc."))
        return self.game.kinds[name]

    @property
    def _seen(self) -> Seen:
        """What is built already counts as seen too: a booklet's earlier sections and items.

        Outside a campaign, that goes for treasure alone.
        """
        top = self._parent or self
        if not (top.save.seen or (self.save.kind != BOOKLET and self.kind.has_hoards)):
            return top.save.seen
        if self._shown is None:
            masters = (run for run in top.sections if not run.is_handout)
            earlier = [run for run in masters if run.number < self.number and run._sound_items]
            logs = (log for run in earlier for log in run.logs.values())
            self._shown = top.save.seen.after(sight for log in logs for sight in log.sights)
        return self._shown if top.save.seen else self._shown.only(THINGS)

    @lazy
    def _neighbours(self) -> Neighbours:
        """A section's first item is taken to be the one that is played."""
        sections = self._parent.sections if self._parent else []
        alike = (run for run in sections if run is not self and run.save.kind == self.save.kind)
        others = [run for run in alike if not run.is_handout]
        earlier = [item for run in others if run.number < self.number for item in run._sound_items[:1]]
        saves = (run.saved() if run.number < self.number else run.save for run in others)
        return Neighbours(earlier, [item.values for save in saves for item in save.items])

    @property
    def _master(self) -> "Run[R] | None":
        """A booklet's handout follows the section that it was made of, or it could give a new secret away."""
        sections = self._parent.sections if self._parent else []
        nearest_first = [*reversed(sections[: self.number]), *sections[self.number :]]
        return next(
            (it for it in nearest_first if self.save.is_handout_of(it.save) and it._sound_items), None
        )

    @property
    def _heroes_without_cards(self) -> list[Member]:
        """In a booklet, a hero's cards come once: with their sheet, or else with the first site."""
        handouts = [run for run in (self._parent.sections if self._parent else []) if run.is_handout]
        earlier = (run for run in handouts if run.number < self.number and run.kind.needs_party)
        ids = {hero.id for run in earlier for hero in run.party}
        ids |= {hero.id for run in handouts if run.kind.hero for hero in cast(list[Member], run._sound_items)}
        return [each for each in self.party if isinstance(each, Character) and each.id not in ids]

    @lazy
    def _sound_items(self) -> Sequence[object]:
        """None if there is a fault, which the section reports itself."""
        return () if self.faults_in("items") else self.items

    def _build_all(self, role: Role, given: Sequence[Answers]) -> list[object]:
        results: list[object] = []
        problems: list[Problem] = []
        for nth, answers in enumerate(given, 1):
            try:
                result, self.logs[role, nth] = self.stepper(role, answers).result(
                    self._rerolls.get(Position(self.number, role, nth))
                )
                results.append(result)
                if role == "items" and self._shown is not None:
                    self._shown = self._seen.after(self.logs[role, nth].sights)
            except InputError as error:
                problems += map(answers.origin.placed, error.problems)
                # The items of one command share their options, and so their faults.
                if nth < len(given) and given[nth].origin is answers.origin:
                    break
        raise_all(problems)
        return results
