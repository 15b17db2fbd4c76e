"""What generators return: frozen values whose fields are their JSON keys."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar


@dataclass(frozen=True)
class Result:
    """A trailing underscore is dropped in JSON, and `printed_only` fields are left out of it."""

    printed_only: ClassVar[tuple[str, ...]] = ()

    def to_json(self) -> dict[str, object]:
        names = (each.name for each in fields(self))
        return {name.rstrip("_"): getattr(self, name) for name in names if name not in self.printed_only}


@dataclass(frozen=True)
class Named(Result):
    """An entry that no pack holds, such as gear that a player typed."""

    id: str
    name: str
    source: str
    text: str = ""
    mark: str = ""


def parts_of(result: object, **changes: object) -> dict[str, Any]:
    """Its fields, to make a wider kind of result from."""
    return {**vars(result), **changes}
