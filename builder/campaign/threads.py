"""The loose ends that played adventures have left, as records."""

import json
from collections.abc import Iterable

from builder.campaign.database import DamagedError
from builder.campaign.state import hashed_key
from builder.campaign.store import Store
from builder.engine.played import Thread

_FOLDER = "thread"


def thread_records(threads: Iterable[Thread], day: int) -> dict[str, str]:
    return {
        hashed_key(_FOLDER, each.key): json.dumps({"day": day, **each._asdict()}, ensure_ascii=False)
        for each in threads
    }


def read_threads(store: Store) -> list[Thread]:
    """The oldest first."""
    try:
        facts = sorted(map(json.loads, store.under(_FOLDER).values()), key=lambda each: int(each["day"]))
        return [Thread(str(it["key"]), str(it["name"]), dict(it["title"]), dict(it["text"])) for it in facts]
    except (KeyError, TypeError, ValueError):
        raise DamagedError from None
