"""Where a link's history does not tell which version it grew from, it is the one that it is most like."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from builder.api.campaigns.returning import SHEETS, but_the_picture, values_text, was_taken
from builder.base.memory import lazy
from builder.campaign.draft import Draft
from builder.campaign.merging import sum_at
from builder.campaign.state import Member, save_key
from builder.campaign.store import Entry, Store
from builder.campaign.threeway import ClashError
from builder.content.yamlfile import parse_document
from builder.engine.answers import Answers, as_text
from builder.engine.parameters import PICTURE
from builder.engine.savefile import Save


class Likeness:
    """All that one hero has been here, which is read only if it is needed."""

    def __init__(self, store: Store, hero: Member) -> None:
        self._store, self._hero = store, hero

    def closest(self, draft: Draft, sent: Answers) -> Answers | None:
        """None if the hero has been just so here."""
        shared, older = self._versions
        if was_taken(self._store, sent) or values_text(sent) in map(values_text, (*shared, *older)):
            return None
        return _most_like(draft, self._hero, sent, shared)

    def has_had_picture(self, picture: object) -> bool:
        return any(each.at(PICTURE.address) == picture for those in self._versions for each in those)

    @lazy
    def _versions(self) -> tuple[list[Answers], list[Answers]]:
        return _versions_of(self._store, self._hero)


def _versions_of(store: Store, hero: Member) -> tuple[list[Answers], list[Answers]]:
    """Newest first: back to the one that was last taken in, as it came, and those before it."""
    shared, older = [Save.loads(hero.save).items[0]], list[Answers]()
    found, key = shared, save_key(hero.id)
    for entry in store.newest_first():
        earlier = store.earlier(entry)
        if found is shared and entry.action == "add" and entry.stands:
            taken = list(_taken(store, entry, hero))
            shared += taken
            found = older if taken or key in earlier else shared
        # What was taken in and undone can be taken in again.
        if (text := earlier.get(key)) and (entry.action, entry.step) != ("add", "undo"):
            found.append(Save.loads(text).items[0])
    return shared, older


def _taken(store: Store, entry: Entry, hero: Member) -> Iterator[Answers]:
    for key in store.earlier(entry):
        if key.startswith(f"{SHEETS}/") and (text := store.get(key)):
            values = dict(parse_document(text, hero.name).data)
            if as_text(values.get("id")) == hero.id:
                yield Answers(1, values)


def _most_like(draft: Draft, hero: Member, sent: Answers, shared: Sequence[Answers]) -> Answers:
    """Experience is never lost in play, so the sender has not seen a version that has more of it."""
    coin, experience = draft.rules.coin, draft.rules.experience
    possible = [each for each in shared if sum_at(each, experience) <= sum_at(sent, experience)]
    if not possible:
        raise ClashError
    unlike = [_differences(but_the_picture(each.values), but_the_picture(sent.values)) for each in possible]
    fewest = min(unlike)
    closest = [each for each, count in zip(possible, unlike, strict=True) if count == fewest]
    if len({sum_at(each, coin) for each in closest}) > 1:
        draft.detail("log_check_the_purse", name=hero.name)
    # With the newest, nothing counts twice. An older one is taken only to keep a gain that the link lacks.
    poorer = (each for each in closest if sum_at(each, coin) <= sum_at(closest[0], coin))
    return min(poorer, key=lambda each: abs(sum_at(each, coin) - sum_at(sent, coin)))


def _differences(one: object, other: object) -> int:
    if isinstance(one, Mapping) or isinstance(other, Mapping):
        first, second = (each if isinstance(each, Mapping) else {} for each in (one, other))
        return sum(_differences(first.get(key), second.get(key)) for key in {*first, *second})
    if any(isinstance(each, str) and "\n" in each for each in (one, other)):
        one, other = (str(each or "").splitlines() for each in (one, other))
    if isinstance(one, list | tuple) or isinstance(other, list | tuple):
        had, has = (Counter(map(as_text, it if isinstance(it, list | tuple) else ())) for it in (one, other))
        return ((had - has) + (has - had)).total()
    return int(as_text(one) != as_text(other))
