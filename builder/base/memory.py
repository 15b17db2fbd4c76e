"""Keeping what has been worked out: on the object that it belongs to, or in a cache of bounded size."""

from collections.abc import Callable, Hashable
from functools import wraps
from threading import RLock
from typing import Concatenate, Generic, ParamSpec, TypeVar, cast

Owner = TypeVar("Owner")
Key = TypeVar("Key", bound=Hashable)
T = TypeVar("T")
P = ParamSpec("P")


class lazy(Generic[Owner, T]):  # noqa: N801
    """`cached_property` as Python 3.12 has it. In 3.11, every instance in every thread shares one lock."""

    def __init__(self, work_out: Callable[[Owner], T]) -> None:
        self._work_out, self._name, self.__doc__ = work_out, work_out.__name__, work_out.__doc__

    def __get__(self, owner: Owner, _: object = None) -> T:
        if owner is None:
            return cast(T, self)
        return cast(T, vars(owner).setdefault(self._name, self._work_out(owner)))


def remembered(
    most: int,
) -> Callable[[Callable[Concatenate[Owner, P], T]], Callable[Concatenate[Owner, P], T]]:
    """Keeps up to so many results on the function's first argument, so that they go when it does."""

    def decorate(work_out: Callable[Concatenate[Owner, P], T]) -> Callable[Concatenate[Owner, P], T]:
        name = f"{work_out.__module__}.{work_out.__name__}"

        @wraps(work_out)
        def recall(owner: Owner, /, *arguments: P.args, **named: P.kwargs) -> T:
            kept: dict[Hashable, T] = vars(owner).setdefault(name, {})
            key = (*arguments, *named.items()) if named else arguments
            if (found := kept.get(key)) is None:
                if len(kept) >= most:
                    kept.clear()
                found = kept[key] = work_out(owner, *arguments, **named)
            return found

        return recall

    return decorate


def without_memos(owner: object) -> dict[str, object]:
    """Its attributes, but for what is `remembered`, which other threads may be adding to."""
    return {name: value for name, value in vars(owner).copy().items() if "." not in name}


class Recent(Generic[Key, T]):
    """The values that were used last. Threads that want the same one wait for it to be made once."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._values: dict[Key, tuple[Hashable, T]] = {}
        self._keeping, self._making = RLock(), RLock()

    def get(self, key: Key, make: Callable[[], T], version: Hashable = None) -> T:
        """A new `version` takes the place of the old one."""
        if (found := self.find(key, version)) is not None:
            return found
        with self._making:
            if (found := self.find(key, version)) is None:
                found = self.put(key, make(), version)
        return found

    def put(self, key: Key, value: T, version: Hashable = None) -> T:
        with self._keeping:
            self._values[key] = version, value
            if len(self._values) > self._most:
                del self._values[next(iter(self._values))]
        return value

    def clear(self) -> None:
        with self._keeping:
            self._values.clear()

    def find(self, key: Key, version: Hashable = None) -> T | None:
        with self._keeping:
            if key not in self._values:
                return None
            kept, value = self._values[key] = self._values.pop(key)
            return value if kept == version else None
