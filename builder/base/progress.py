"""Telling how far long work has come."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

Progress = Callable[[int, int], None]
"""Is called with how many parts are done, and how many there are."""


def reported(parts: Iterable[T], total: int, progress: Progress | None) -> Iterator[T]:
    for done, part in enumerate(parts, 1):
        if progress:
            progress(done, total)
        yield part
