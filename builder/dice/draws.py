"""Randomness with an address: the same seed and address always give the same draws."""

from bisect import bisect_right
from collections.abc import Sequence
from hashlib import blake2b
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")

_SYLLABLES = [first + vowel for first in "bdfghklmnrstv" for vowel in "aeiou"]


class Draws:
    """The stream of draws at one address. No draw anywhere else can move it."""

    __slots__ = ("_drawn", "_key")

    def __init__(self, seed: str, address: str) -> None:
        self._key = f"{len(seed)}:{seed}/{address}#".encode(errors="surrogatepass")
        self._drawn = 0

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        self._drawn += 1
        digest = blake2b(self._key + b"%d" % self._drawn, digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[T], weights: Sequence[int]) -> T:
        edges = list(accumulate(weights))
        return options[bisect_right(edges, self.below(edges[-1]))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        deck = list(options)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck


def draw_seed(draws: Draws) -> str:
    """Easy to read from a page and type again."""
    return "".join(draws.pick(_SYLLABLES) for _ in range(5))
