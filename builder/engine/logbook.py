"""What one walk has been told, and what it has settled."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from builder.base.errors import Problem, raise_all
from builder.base.names import shown, suggestion
from builder.engine.answers import Answers, fingerprint, nested, overlaid, prefixes
from builder.engine.questions import Person


@dataclass(frozen=True)
class Reroll:
    """`dropped` answers are drawn anew. `avoid` holds values that the new draws should differ from.

    `follow` names the other parts that are rolled again along with `part`.
    """

    part: str
    dropped: Collection[str]
    avoid: Mapping[str, Collection[Any]]
    follow: tuple[str, ...] = ()


@dataclass
class Logbook:
    seed: str
    recorded: Answers
    person: Person | None = None
    reroll: Reroll | None = None
    settled: dict[str, Any] = field(default_factory=dict)
    asked: set[str] = field(default_factory=set)
    random: list[str] = field(default_factory=list)
    rolled: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)
    closed: bool = False

    def recall(self, path: str) -> Any:
        if self.reroll and path in self.reroll.dropped:
            return None
        return self.recorded.at(path) if self.recorded.values else None

    def answers(self) -> Answers:
        """What is settled. A walk that was cut short also keeps what it had not yet come to."""
        first = {key: self.settled[key] for key in ("name",) if key in self.settled}
        values = nested(first | self.settled)
        prints = frozenset(fingerprint(path, self.settled[path]) for path in self.rolled)
        if not self.closed:
            values, prints = overlaid(self.recorded.values, values), prints | self.recorded.rolled
        return replace(self.recorded, values=values, rolled=prints)

    def close(self) -> None:
        """Raise every fault that the walk met, and every answer that no question asked for."""
        if not self.recorded.values.keys() <= self.asked:
            branches = {prefix for path in self.asked for prefix in prefixes(path)}
            for path, value in self._unasked(self.recorded.values, "", branches):
                message = f"{shown(value)} answers no question here.{suggestion(path, branches)}"
                self.problems.append(self.recorded.origin.problem(path, f"{message} Remove or rename it."))
        raise_all(self.problems)
        self.closed = True

    def _unasked(self, tree: Mapping[str, Any], at: str, branches: set[str]) -> Iterator[tuple[str, Any]]:
        for key, value in tree.items():
            path = at + key
            dropped = self.reroll is not None and path in self.reroll.dropped
            if path in self.asked or value is None or dropped or self.recorded.was_rolled(path, value):
                continue
            if isinstance(value, dict):
                yield from self._unasked(value, path + "/", branches)
            else:
                yield path, value
