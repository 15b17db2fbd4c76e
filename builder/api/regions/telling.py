"""How one version of a region differs from another, in words."""

from collections.abc import Iterator

from builder.content.library import Library
from builder.content.phrases import joined
from builder.engine.regions.feuds import SEAT
from builder.engine.regions.region import Noted, Place, Region


def changes_between(content: Library, was: Region, now: Region) -> Iterator[str]:
    """Also what followed from the change, such as a town that a lake has moved."""
    say = content.phrase
    if painted := [
        it.id for it in now.hexes if it.id in was.by_id and was.by_id[it.id].landscape != it.landscape
    ]:
        yield say("log_painted", hexes=joined(", ", painted))
    is_new_feud = was.feud and now.feud and was.feud.id != now.feud.id
    # A new feud has other seats, which are not the old ones renamed.
    before, after = (
        {each.id: each for each in it.by_hex.values() if not (is_new_feud and each.id.endswith(SEAT))}
        for it in (was, now)
    )
    for key, old in before.items():
        if key not in after:
            yield say("log_place_removed", name=old.name)
        elif _seed(old) != _seed(new := after[key]):
            label = "log_rolled_again" if old.name == new.name else "log_place_rerolled"
            yield say(label, name=old.name, now=new.name)
        else:
            yield from [say("log_renamed", name=old.name, now=new.name)] * (old.name != new.name)
            yield from [say("log_place_moved", name=new.name, hex=new.hex)] * (old.hex != new.hex)
    yield from (
        say("log_place_added", name=it.name, hex=it.hex) for key, it in after.items() if key not in before
    )
    if is_new_feud and now.feud:
        yield say("log_new_feud", name=now.feud.name)
    if was.feud and now.feud and was.by_hex[was.feud.hex].id != now.by_hex[now.feud.hex].id:
        yield say("log_feud_moved", name=now.feud.site)
    if was.roads != now.roads:
        yield say("log_roads_moved")


def _seed(place: Place) -> str:
    return place.seed if isinstance(place, Noted) else ""
