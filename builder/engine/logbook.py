"""What one walk has been told, and what it has settled."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from builder.base.errors import Problem, raise_all
from builder.base.names import shown, suggestion
from builder.engine.answers import Answers, as_text, fingerprint, is_under, nested, prefixes
from builder.engine.interview import Interview
from builder.engine.members import Member
from builder.engine.seen import Seen, Sight


@dataclass(frozen=True)
class Reroll:
    """`dropped` answers are drawn anew. `avoid` holds values that the new draws should differ from.

    `also` names the other parts that are rolled again along with `part`.
    """

    part: str
    dropped: Collection[str]
    avoid: Mapping[str, Collection[object]]
    also: tuple[str, ...] = ()


@dataclass
class Logbook:
    """`read` has every address that the walk looked at, and `random` those that the dice can answer.

    The dice gave the answers in `rolled`. `redrawn` has their old answers that did not fit, with the reason.
    What they gave under an address in `stale` is forgotten. Those that are `passing` change in play.
    `seen` is what the party met before, and `sights` what this result shows it.
    """

    seed: str
    recorded: Answers
    party: Sequence[Member] = ()
    reroll: Reroll | None = None
    interview: Interview | None = None
    seen: Seen = field(default_factory=Seen)
    sights: list[Sight] = field(default_factory=list)
    settled: dict[str, object] = field(default_factory=dict)
    read: set[str] = field(default_factory=set)
    random: list[str] = field(default_factory=list)
    rolled: set[str] = field(default_factory=set)
    redrawn: dict[str, str] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)
    passing: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)

    def recall(self, path: str) -> object:
        if not self.recorded.values or (self.reroll and path in self.reroll.dropped):
            return None
        raw = self.recorded.at(path)
        if self.stale and any(is_under(path, each) for each in self.stale):
            return None if self.recorded.was_rolled(path, raw) else raw
        return raw

    def is_rolled_anew(self, path: str) -> bool:
        """Whether it is settled as something else than was recorded, and not by being spelled out."""
        before = self.recorded.at(path)
        return before is not None and path in self.rolled and as_text(before) != as_text(self.settled[path])

    def answers(self, kept: Collection[str] | None = None) -> Answers:
        """What is settled, or the part of it that is `kept`."""
        paths = dict.fromkeys(path for path in ("name", "id", *self.settled) if path in self.settled)
        values = {path: self.settled[path] for path in paths if kept is None or path in kept}
        prints = frozenset(fingerprint(path, values[path]) for path in self.rolled if path in values)
        # After a person's change or a reroll, it is no news that others were rolled again.
        redrawn = {**self.recorded.redrawn, **({} if self.interview or self.reroll else self.redrawn)}
        return replace(self.recorded, values=nested(values), rolled=prints, set_aside={}, redrawn=redrawn)

    def lasting(self) -> dict[str, object]:
        """The answers that make a result what it is, without those that change in play."""
        return {path: value for path, value in self.settled.items() if path not in self.passing}

    def close(self) -> None:
        """Raise every fault that the walk met, and every answer that no question asked for."""
        for path, value in self.unread():
            if not self.recorded.was_rolled(path, value):
                near = suggestion(path, {prefix for each in self.read for prefix in prefixes(each)})
                message = f"{shown(value)} answers no question here.{near} Remove or rename it."
                self.problems.append(self.recorded.origin.problem(path, message))
        raise_all(self.problems)

    def unread(self) -> Iterator[tuple[str, object]]:
        """The recorded answers that the walk has not come to."""
        return self._unread(self.recorded.values, "")

    def _unread(self, tree: Mapping[str, object], at: str) -> Iterator[tuple[str, object]]:
        for key, value in tree.items():
            path = at + key
            if path in self.read or value is None or (self.reroll and path in self.reroll.dropped):
                continue
            if isinstance(value, dict) and not self.recorded.was_rolled(path, value):
                yield from self._unread(value, path + "/")
            else:
                yield path, value
