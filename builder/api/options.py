"""A request's options, checked against its kind and sorted into the answers, the count and the layout."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from builder.api.handouts import faults_in_switches
from builder.base import limits
from builder.base.errors import Cure, InputError, Problem
from builder.base.names import unknown
from builder.engine.answers import Answers, nested
from builder.engine.kinds import PLAYERS, WITHOUT_FINDS, AnyKind
from builder.engine.parameters import COUNT, FILLABLE, PICTURE
from builder.engine.pictures import given_picture
from builder.engine.reading import as_typed, flag, whole
from builder.engine.request import Request

T = TypeVar("T")


class Options:
    """Reads a request's options one by one, and keeps every fault."""

    def __init__(self, request: Request) -> None:
        self.request = request
        self.given = {
            key: value
            for key, value in request.options.items()
            if value is not None and value is not False and value != []
        }
        self.problems: list[Problem] = []

    def complain(self, key: str, reason: str, cure: Cure | None = None) -> None:
        self.problems.append(self.request.origin.problem(key, reason, cure=cure))

    def blame(self, key: str, error: InputError) -> None:
        """For a fault in the file that an option names."""
        for problem in error.problems:
            # A missing file is best shown where the plan names it.
            if (self.request.origin.document and problem.line is None) or not problem.file:
                self.complain(key, str(problem), problem.cure)
            else:
                self.problems.append(problem)

    def refuse_together(self, key: str, others: Sequence[str]) -> None:
        self.complain(
            key, f"This cannot be combined with {' and '.join(others)}.", Cure("leave-out", tuple(others))
        )

    def read(self, key: str, reader: Callable[[object], T], default: T) -> T:
        try:
            return reader(self.given[key]) if key in self.given else default
        except InputError as error:
            self.complain(key, str(error))
            return default

    def count(self, key: str, most: int, default: int) -> int:
        return self.read(key, whole(1, most), default)

    def layout(self, kind: AnyKind) -> tuple[str, ...]:
        return tuple(name for name in kind.layouts if self.read(name.replace("-", "_"), flag, False))

    def refuse_others(self, kind: AnyKind, also: tuple[str, ...] = ()) -> None:
        layout = self.layout(kind)
        known = dict.fromkeys([*(each.name for each in kind.options), COUNT.name, *also])
        answers = {each.name for each in kind.with_role("answer")}
        variant = kind.variant_in(layout)
        switches = {each.replace("-", "_") for each in layout if each != variant} - set(kind.exclusive)
        dropped = (answers | switches) - {each.name for each in kind.for_layout(layout).parameters}
        for key in self.given:
            if key not in known:
                self.complain(key, unknown(f"option of {self.request.kind}", key, known))
            elif key in dropped:
                self.refuse_together(key, [str(variant)])
        for each in faults_in_switches(variant == PLAYERS, FILLABLE.name in layout, WITHOUT_FINDS in layout):
            self.complain(each.address, each.reason, each.cure)
        if len(both := tuple(key for key in kind.exclusive if key in self.given)) > 1:
            self.complain(both[-1], f"Give either {' or '.join(both)}, not both.", Cure("give-one", both))

    def items(self, kind: AnyKind) -> tuple[Answers, ...]:
        names = {each.address: each.name for each in kind.with_role("answer")}
        values = nested({path: as_typed(self.given[key]) for path, key in names.items() if key in self.given})
        origin = replace(self.request.origin, options=names)
        count = 1 if COUNT.name in names.values() else self.count(COUNT.name, limits.COUNT, 1)
        if PICTURE in kind.parameters and PICTURE.name in self.given:
            values[PICTURE.address] = self._picture(count)
        return tuple(Answers(number, values, origin=origin) for number in range(1, count + 1))

    def _picture(self, count: int) -> str | None:
        if count > 1:
            self.refuse_together(PICTURE.name, [COUNT.name])
        try:
            return given_picture(self.given[PICTURE.name], self.request.folder)
        except InputError as error:
            self.blame(PICTURE.name, error)
            return None
