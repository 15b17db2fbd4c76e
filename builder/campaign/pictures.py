"""The log keeps a hero's save for every change, and each picture only once."""

import re
from collections.abc import Callable
from hashlib import blake2b

from builder.campaign.database import DamagedError
from builder.engine.pictures import URL_START

_PICTURE = re.compile(re.escape(URL_START) + "[A-Za-z0-9+/=]+")
# The records are YAML or JSON, which never hold this character as it is.
_KEY = re.compile("\0([^\0]+)\0")


def taken_out(text: str, pictures: dict[str, str]) -> str:
    """With the key of a record in each picture's place. Those records are added to `pictures`."""

    def key_for(found: re.Match[str]) -> str:
        key = f"picture/{blake2b(found[0].encode(), digest_size=10).hexdigest()}"
        pictures[key] = found[0]
        return f"\0{key}\0"

    return _PICTURE.sub(key_for, text)


def put_back(text: str, record: Callable[[str], str | None]) -> str:
    def picture(found: re.Match[str]) -> str:
        if (kept := record(found[1])) is None:
            raise DamagedError
        return kept

    return _KEY.sub(picture, text)
