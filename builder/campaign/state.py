"""What a campaign holds, to and from its records. The fields' names are the file's format."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from hashlib import blake2b

from builder.base.errors import InputError
from builder.base.names import shown, slug, unknown
from builder.campaign.database import DamagedError
from builder.campaign.store import Store
from builder.engine.models.seasons import SEASONS, Season
from builder.engine.seen import Seen
from builder.engine.state import Status

SITUATION = "situation"
FRESH = "fresh"
REGION = "region"
CARRIED = "carried"
"""The XP that treasure will give when it reaches a settlement."""


@dataclass(frozen=True)
class Situation:
    """`season_day` counts this season's days that have passed, and `nights` the game nights that ended."""

    game: str
    title: str
    seed: str
    season: Season
    packs: list[str]
    place: str = ""
    day: int = 0
    season_day: int = 0
    nights: int = 0

    def after(self, days: int, days_a_season: int) -> "Situation":
        turns, season_day = divmod(self.season_day + days, days_a_season)
        season = SEASONS[(SEASONS.index(self.season) + turns) % len(SEASONS)]
        return replace(self, day=self.day + days, season=season, season_day=season_day)


@dataclass(frozen=True)
class Member:
    """A hero, or one of the game master's people, with the text of its save file.

    A person with a `wage` is a hireling, who is `owed` what nobody could pay. `hungry` counts the days
    running without food. A hero's name and status are repeated from the save, to be known without the packs.
    """

    id: str
    name: str
    is_hero: bool
    save: str
    status: Status = "active"
    wage: int | None = None
    owed: int = 0
    hungry: int = 0

    @property
    def travels(self) -> bool:
        return self.status == "active" and (self.is_hero or self.wage is not None)


@dataclass(frozen=True)
class State:
    """`members` are in the order that they joined."""

    situation: Situation
    members: dict[str, Member] = field(default_factory=dict)
    seen: Seen = field(default_factory=Seen)

    @property
    def heroes(self) -> list[Member]:
        """Those who are with the party."""
        return [each for each in self.members.values() if each.is_hero and each.travels]

    @property
    def hirelings(self) -> list[Member]:
        return [each for each in self.members.values() if each.travels and not each.is_hero]

    def records(self) -> dict[str, str]:
        records = {SITUATION: _dumps(asdict(self.situation)), "seen": _dumps(self.seen.decks)}
        records["members"] = _dumps(list(self.members))
        for key, member in self.members.items():
            facts = asdict(member)
            records |= {save_key(key): facts.pop("save"), f"member/{key}": _dumps(facts)}
        return records

    def find(self, typed: str) -> Member:
        """By id or whole name, or else by how a name or a byname begins."""
        wanted, members = slug(typed), list(self.members.values())
        found: Sequence[Member] = (
            [each for each in members if each.id == wanted]
            or [each for each in members if slug(each.name) == wanted]
            or [each for each in members if slug(each.name).startswith(f"{wanted}-")]
            or [each for each in members if wanted and slug(each.name).startswith(wanted)]
            or [each for each in members if wanted and f"-{wanted}" in slug(each.name)]
        )
        if len(found) > 1:
            choices = ", ".join(f"{each.name} ({each.id})" for each in found)
            raise InputError(f"Several are called {shown(typed)}. Give the whole name or the id: {choices}.")
        if not found:
            first_names = [each.name.split()[0] for each in members]
            raise InputError(unknown("name", typed, [each.name for each in members], first_names))
        return found[0]


def save_key(member: str) -> str:
    return f"save/{member}"


def fresh_key(member: str) -> str:
    return f"{FRESH}/{member}"


def hashed(text: str) -> str:
    return blake2b(text.encode(errors="replace"), digest_size=10).hexdigest()


def hashed_key(folder: str, text: str) -> str:
    return f"{folder}/{hashed(text)}"


def day_in(records: Mapping[str, str | None], otherwise: int) -> int:
    return int(json.loads(text)["day"]) if (text := records.get(SITUATION)) else otherwise


def carried_in(store: Store) -> int:
    return int(store.get(CARRIED) or 0)


def read_state(store: Store) -> State:
    try:
        facts, saves = store.under("member"), store.under("save")
        order, seen, situation = (json.loads(store.get(key) or "") for key in ("members", "seen", SITUATION))
        return State(
            Situation(**situation),
            {key: Member(**json.loads(facts[key]), save=saves[key]) for key in order},
            Seen({deck: tuple(keys) for deck, keys in seen.items()}),
        )
    except (KeyError, TypeError, ValueError):
        raise DamagedError from None


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
