"""What played nights have left for later ones, as records: loose ends, and towns."""

import json

from builder.base.names import slug
from builder.campaign.database import DamagedError
from builder.campaign.state import hashed_key
from builder.campaign.store import Store
from builder.engine.played import KnownTown, Played, Thread

_THREADS, _TOWNS = "thread", "town"


def trace_records(played: Played, day: int) -> dict[str, str]:
    facts = {hashed_key(_THREADS, each.key): {"day": day, **each._asdict()} for each in played.threads}
    facts |= {hashed_key(_TOWNS, slug(each.name)): each._asdict() for each in played.towns}
    return {key: json.dumps(each, ensure_ascii=False) for key, each in facts.items()}


def knows_town(store: Store, name: str) -> bool:
    return store.has(hashed_key(_TOWNS, slug(name)))


def read_traces(store: Store) -> tuple[list[Thread], list[KnownTown]]:
    """The oldest loose end comes first."""
    try:
        threads = sorted(map(json.loads, store.under(_THREADS).values()), key=lambda each: int(each["day"]))
        towns = map(json.loads, store.under(_TOWNS).values())
        return (
            [Thread(str(it["key"]), str(it["name"]), dict(it["title"]), dict(it["text"])) for it in threads],
            [KnownTown(str(it["name"]), dict(it["answers"]), list(it["people"])) for it in towns],
        )
    except (KeyError, TypeError, ValueError):
        raise DamagedError from None
