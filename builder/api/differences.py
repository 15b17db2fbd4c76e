"""What changed between two runs."""

from collections.abc import Iterator
from dataclasses import dataclass

from builder.api.positions import Position, address_of
from builder.api.runs import Run
from builder.base.memory import lazy
from builder.engine.figures import figure_changes
from builder.engine.members import Character
from builder.engine.savefile import Save

_MOST_LINES = 12
_LONGEST_VALUE = 70


@dataclass(frozen=True)
class Change:
    """One answer, or one figure of a `hero`, before and after. A list tells what it `gained` and `lost`."""

    address: str
    before: object = None
    after: object = None
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    label: str = ""
    hero: str = ""


@dataclass(frozen=True)
class Update:
    """A level-up, an award, or the reroll of a `part`. `run.save` has the new questions still open."""

    before: Run[object]
    run: Run[object]
    part: str = ""

    @property
    def save(self) -> Save:
        """With all that is new left to the dice."""
        return self.run.built().saved()

    @lazy
    def changes(self) -> list[Change]:
        """A reroll changes answers, and the others change figures on a sheet."""
        if self.part:
            return list(_answer_changes(self.before.built(), self.run.built()))
        return [change for _, changes in self._by_hero() for change in changes]

    def lines(self) -> list[str]:
        """The changes, for a person to read."""
        if self.part:
            return _answer_lines(self.changes) or [
                f"{self.part} came out the same: the other answers leave it no choice."
            ]
        return [
            line
            for name, changes in self._by_hero()
            for line in (f"{name}:" if changes else f"{name}: –", *map(_figure_line, changes))
        ]

    def _by_hero(self) -> Iterator[tuple[str, list[Change]]]:
        for nth, (old, new) in enumerate(zip(self.before.items, self.run.items, strict=True), 1):
            if isinstance(old, Character) and isinstance(new, Character):
                yield new.name, list(_figure_changes(old, new, self.run, Position(0, "items", nth)))


def _figure_changes(old: Character, new: Character, run: Run[object], position: Position) -> Iterator[Change]:
    for each in figure_changes(old, new, run.content):
        address, label = address_of(run.save, position, each.key), each.label[:1].upper() + each.label[1:]
        yield Change(address, each.before, each.after, each.gained, each.lost, label, new.id)


def _figure_line(change: Change) -> str:
    if lists := [
        f"{sign} {', '.join(names)}" for sign, names in (("+", change.gained), ("−", change.lost)) if names
    ]:
        return f"  {change.label}: {'; '.join(lists)}"
    return f"  {change.label}: {_short(change.before)} → {change.after}"


def _answer_changes(before: Run[object], after: Run[object]) -> Iterator[Change]:
    for old_run, new_run in zip((before, *before.sections), (after, *after.sections), strict=True):
        for place, log in new_run.logs.items():
            was, now = old_run.logs[place].settled, log.settled
            # What was replaced comes first: it says more than what came and went with it.
            for path in sorted(was | now, key=lambda path: path not in was or path not in now):
                if was.get(path) != now.get(path):
                    address = address_of(after.save, Position(new_run.number, *place), path)
                    yield Change(address, was.get(path), now.get(path))


def _answer_lines(changes: list[Change]) -> list[str]:
    more = len(changes) - _MOST_LINES
    lines = [f"{each.address}: {_from_and_to(each.before, each.after)}" for each in changes[:_MOST_LINES]]
    return lines + ([f"... and {more} more."] if more > 0 else [])


def _from_and_to(was: object, now: object) -> str:
    if isinstance(was, list) and isinstance(now, list):
        lost, gained = [each for each in was if each not in now], [each for each in now if each not in was]
        if lost or gained:
            was, now = lost or None, gained or None
    return f"{_short(was)} → {_short(now)}"


def _short(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{key} {each}" for key, each in value.items()]
    text = ", ".join(map(str, value)) if isinstance(value, list) else "–" if value is None else str(value)
    return text if len(text) <= _LONGEST_VALUE else f"{text[: _LONGEST_VALUE - 3]}..."
