"""The versions of a hero that have come and gone as links, and the one that a link grew from.

Sending stores nothing, so a version's name must be enough to find it again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from builder.api.campaigns.returning import but_the_picture, values_text
from builder.campaign.draft import Draft
from builder.campaign.merging import Merge
from builder.campaign.state import Member, hashed, read_state, save_key
from builder.campaign.store import Store
from builder.campaign.threeway import ClashError
from builder.engine.answers import Answers
from builder.engine.savefile import Save

_LINKS = "link"
_MOST_DEVICES = 4


class _Version(NamedTuple):
    """`campaign` and `answers` are hashes, and `number` is how far the campaign's log had come."""

    campaign: str
    number: int
    answers: str

    @staticmethod
    def named(name: str) -> "_Version":
        campaign, number, answers = name.split("-")
        return _Version(campaign, int(number), answers)

    def __str__(self) -> str:
        return f"{self.campaign}-{self.number}-{self.answers}"


class _Arrival(NamedTuple):
    """A change that brought the hero from outside. A file has no `history` and no `answers`."""

    number: int
    history: Sequence[_Version] = ()
    answers: Answers | None = None


def history_of(store: Store, hero: Member) -> tuple[str, ...]:
    """This version, the one that last came as a file, and the latest that has come from each other device."""
    here, arrivals = _campaign(store), list(_arrivals(store, hero))
    links = list(takewhile(lambda each: each.history, arrivals))
    numbers = [store.version(), *(each.number for each in arrivals[len(links) :][:1])]
    latest: dict[str, _Version] = {}
    for sent, *passed_on in (each.history for each in reversed(links)):
        for each in passed_on:
            latest[each.campaign] = max(each, latest.get(each.campaign, each))
        latest.pop(sent.campaign, None)
        latest[sent.campaign] = sent
    others = [each for each in latest.values() if each.campaign != here][-_MOST_DEVICES:]
    return tuple(str(each) for each in (*(_own(store, hero, it) for it in numbers), *others) if each)


def keep(draft: Draft, hero: Member, link: Save) -> None:
    if link.history:
        answers = replace(link.items[0], values=but_the_picture(link.items[0].values))
        draft.records[_key(hero, link)] = replace(link, items=(answers,)).dumps()


def has_had(store: Store, hero: Member, link: Save) -> bool:
    """Whether it has been taken in, or was sent from here."""
    sent = _Version.named(link.history[0])
    return store.has(_key(hero, link)) or sent == _own(store, hero, sent.number)


def common_version(draft: Draft, store: Store, hero: Member, link: Save) -> Answers | None:
    """All that both sides have had. None if the hero has come a way that left no trace."""
    history, here = list(map(_Version.named, link.history)), _campaign(store)
    sent, arrivals = history[0], list(_arrivals(store, hero))
    if sent.campaign == here:
        # A copy of this file shares its past, and nothing says how far.
        return None

    def from_here(versions: Sequence[_Version]) -> list[_Version]:
        """The sender's file may have been one of ours."""
        return [each for each in versions[1:] if each.campaign in (here, sent.campaign)]

    last = next((it for it in arrivals if not it.history or it.history[0].campaign == sent.campaign), None)
    if last and last.history and from_here(last.history) == from_here(history):
        _refuse_if_older(sent, [last])
        return last.answers
    number = max((_number_of(store, hero, each) for each in from_here(history)), default=0)
    since = [each for each in reversed(arrivals) if each.number > number]
    if not number or not all(each.history for each in since):
        return None
    _refuse_if_older(sent, since)
    reach = {each.campaign: each.number for each in reversed(history)}
    crossed = [it for it in since if it.history[0].number <= reach.get(it.history[0].campaign, 0)]
    return _with_changes(draft, store, hero, number, crossed)


def _with_changes(
    draft: Draft, store: Store, hero: Member, number: int, crossed: Sequence[_Arrival]
) -> Answers:
    """Links that crossed ours on the way: their sender has both what they brought and what ours did."""
    scratch = Draft(draft.state, draft.content, draft.rules, draft.walked)

    def at(number: int) -> Member:
        if (text := _text_at(store, hero, number)) is None:
            raise ClashError
        return replace(hero, save=text)

    common = at(number)
    for each in crossed:
        before, after = (scratch.sheet(at(each.number - back)) for back in (1, 0))
        common = Merge(scratch, common, before, after, insists=True).make()
    return scratch.sheet(common).answers


def _arrivals(store: Store, hero: Member) -> Iterator[_Arrival]:
    """Newest first, without those that are undone."""
    for entry in store.standing():
        keys = store.earlier(entry) if entry.action == "add" else {}
        link = next((store.get(key) for key in keys if key.startswith(f"{_LINKS}/{hero.id}/")), None)
        if link:
            save = Save.loads(link)
            yield _Arrival(entry.number, list(map(_Version.named, save.history)), save.items[0])
        elif save_key(hero.id) in keys:
            yield _Arrival(entry.number)


def _refuse_if_older(sent: _Version, links: Sequence[_Arrival]) -> None:
    if any(each.history[0].campaign == sent.campaign and each.history[0] > sent for each in links):
        raise ClashError


def _number_of(store: Store, hero: Member, version: _Version) -> int:
    """Where the log here had that version, or 0. One that left as a file is known only by its answers."""
    if version == _own(store, hero, version.number):
        return version.number
    key = save_key(hero.id)
    text = store.get(key)
    for entry in store.newest_first():
        if key in (earlier := store.earlier(entry)):
            if text and _hash_of(text) == version.answers:
                return entry.number
            text = earlier[key]
    return 0


def _own(store: Store, hero: Member, number: int) -> _Version | None:
    text = _text_at(store, hero, number)
    return _Version(_campaign(store), number, _hash_of(text)) if text else None


def _campaign(store: Store) -> str:
    """So few digits do not give the seed away."""
    return hashed(read_state(store).situation.seed)[:4]


def _text_at(store: Store, hero: Member, number: int) -> str | None:
    entry, key = store.entry(number), save_key(hero.id)
    return store.left_by(entry, [key])[key] if entry else None


def _hash_of(save: str) -> str:
    return hashed(values_text(Save.loads(save).items[0]))[:8]


def _key(hero: Member, link: Save) -> str:
    return f"{_LINKS}/{hero.id}/{link.history[0]}"
