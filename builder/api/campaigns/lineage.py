"""The versions of a hero that have come and gone as links, and the one that a link grew from.

Sending stores nothing, so a version's name must be enough to find it again.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from builder.api.campaigns.returning import but_the_picture, values_text
from builder.base.errors import InputError
from builder.base.memory import lazy
from builder.campaign.draft import Draft
from builder.campaign.link_merge import LinkMerge
from builder.campaign.state import Member, hashed, read_state, save_key
from builder.campaign.store import Store
from builder.engine.answers import Answers
from builder.engine.links import LINK
from builder.engine.savefile import Save

_MOST_OTHERS = 4


class _Version(NamedTuple):
    """`campaign` is a hash of its seed, `number` is how far its log had come, and `digest` is the hero's."""

    campaign: str
    number: int
    digest: str

    def __str__(self) -> str:
        return f"{self.campaign}-{self.number}-{self.digest}"


class _Arrival(NamedTuple):
    """A change that brought the hero from outside. A file has no `history` and no `answers`."""

    number: int
    history: Sequence[_Version] = ()
    answers: Answers | None = None

    def is_from(self, campaign: str) -> bool:
        return bool(self.history) and self.history[0].campaign == campaign


class Lineage:
    """One hero's, as the campaign's log has it."""

    def __init__(self, store: Store, hero: Member) -> None:
        self._store, self._hero = store, hero
        # Links go to the players, and so few digits fit thousands of seeds.
        self._here = hashed(read_state(store).situation.seed)[:4]

    def history(self) -> tuple[str, ...]:
        """This version, the one that last came as a file, and the latest from each other campaign."""
        links = list(takewhile(lambda each: each.history, self._arrivals))
        numbers = [self._store.version(), *(each.number for each in self._arrivals[len(links) :][:1])]
        latest: dict[str, _Version] = {}
        for sent, *passed_on in (each.history for each in reversed(links)):
            for each in passed_on:
                latest[each.campaign] = max(each, latest.get(each.campaign, each))
            # The sender's own word stands, for its log may have been put back to an older copy.
            latest.pop(sent.campaign, None)
            latest[sent.campaign] = sent
        others = [each for each in latest.values() if each.campaign != self._here][-_MOST_OTHERS:]
        return tuple(str(each) for each in (*map(self._version_at, numbers), *others) if each)

    def has_had(self, link: Save) -> bool:
        """Whether it has been taken in, or was sent from here."""
        if not link.history:
            return False
        sent = _history_in(link)[0]
        return self._store.has(_key(self._hero, link)) or sent == self._version_at(sent.number)

    def common_version(self, draft: Draft, link: Save) -> Answers | None:
        """All that both sides have had, or None if that cannot be traced."""
        if not (history := _history_in(link)):
            return None
        sent, start = history[0], self._start_of(history)
        if sent.campaign == self._here:
            # A copy of this file shares its past, and nothing says how far.
            return None
        last = next((it for it in self._arrivals if it.is_from(sent.campaign) or not it.history), None)
        if last and last.history and self._start_of(last.history) == start:
            # The sender has had nothing from here since their last link, so they have gone on from that.
            self._refuse_if_overtaken(sent, [last])
            return last.answers
        if (number := self._number_of(start) if start else None) is None:
            return None
        since = [each for each in reversed(self._arrivals) if each.number > number]
        if not all(each.history for each in since):
            return None
        self._refuse_if_overtaken(sent, since)
        reach = {each.campaign: each.number for each in reversed(history)}
        crossed = [it for it in since if it.history[0].number <= reach.get(it.history[0].campaign, 0)]
        if crossed and not self._is_straight_since(number):
            return None
        return self._with_changes(draft, number, crossed)

    def _refuse_if_overtaken(self, sent: _Version, links: Sequence[_Arrival]) -> None:
        """A campaign that is put back to an older copy sends such links too."""
        if any(each.is_from(sent.campaign) and each.history[0].number > sent.number for each in links):
            raise InputError(
                f"A later link with {self._hero.name} has been taken in already. "
                "If this one was made just now, send the hero back with Send, and ask for a new link."
            )

    def _start_of(self, history: Sequence[_Version]) -> _Version | None:
        """The last version that the sender had from here, or else its file, which may have been ours."""
        sent, *earlier = history
        return next((it for by in (self._here, sent.campaign) for it in earlier if it.campaign == by), None)

    def _is_straight_since(self, number: int) -> bool:
        """A link that was undone, or a hero who was removed, can bring the same change a second time."""
        later = takewhile(lambda each: each.number > number, self._store.newest_first())
        odd = (it for it in later if it.action == "remove" or (it.action == "add" and it.step != "do"))
        own = save_key(self._hero.id), _folder(self._hero)
        return not any(key.startswith(own) for each in odd for key in self._store.earlier(each))

    def _with_changes(self, draft: Draft, number: int, crossed: Sequence[_Arrival]) -> Answers:
        """Links that crossed ours on the way: their sender has both what they brought and what ours did."""
        scratch = Draft(draft.state, draft.content, draft.rules, draft.walked)

        def at(number: int) -> Member:
            return replace(self._hero, save=self._text_at(number) or "")

        common = at(number)
        for each in crossed:
            before, after = scratch.sheet(at(each.number - 1)), scratch.sheet(at(each.number))
            common = LinkMerge(scratch, common, before, after).make()
        return scratch.sheet(common).answers

    @lazy
    def _arrivals(self) -> list[_Arrival]:
        """Newest first, without those that are undone."""
        return list(self._arrived())

    def _arrived(self) -> Iterator[_Arrival]:
        for entry in self._store.standing():
            keys = self._store.earlier(entry) if entry.action == "add" else {}
            texts = (self._store.get(key) for key in keys if key.startswith(_folder(self._hero)))
            if text := next(texts, None):
                link = Save.loads(text, LINK)
                yield _Arrival(entry.number, _history_in(link), link.items[0])
            elif save_key(self._hero.id) in keys and not self._brought_only_a_picture(entry.number):
                yield _Arrival(entry.number)

    def _brought_only_a_picture(self, number: int) -> bool:
        """As the whole link does, after its QR code."""
        before, after = self._version_at(number - 1), self._version_at(number)
        return before is not None and after is not None and before.digest == after.digest

    def _number_of(self, version: _Version) -> int | None:
        """Where the log here had that version. One that left as a file is known only by its digest."""
        if version == self._version_at(version.number):
            return version.number
        key = save_key(self._hero.id)
        text = self._store.get(key)
        for entry in self._store.newest_first():
            if key in (earlier := self._store.earlier(entry)):
                if text and _digest(text) == version.digest:
                    return entry.number
                text = earlier[key]
        return None

    def _version_at(self, number: int) -> _Version | None:
        text = self._text_at(number)
        return _Version(self._here, number, _digest(text)) if text else None

    def _text_at(self, number: int) -> str | None:
        entry, key = self._store.entry(number), save_key(self._hero.id)
        return self._store.left_by(entry, [key])[key] if entry else None


def keep(draft: Draft, hero: Member, link: Save) -> None:
    """Also one that brings nothing, for the sender's next link goes on from it."""
    if link.history:
        answers = replace(link.items[0], values=but_the_picture(link.items[0].values))
        draft.records[_key(hero, link)] = replace(link, items=(answers,)).dumps()


def _history_in(link: Save) -> list[_Version]:
    names = (each.split("-") for each in link.history)
    return [_Version(campaign, int(number), digest) for campaign, number, digest in names]


def _digest(save: str) -> str:
    return hashed(values_text(Save.loads(save).items[0]))[:8]


def _folder(hero: Member) -> str:
    return f"link/{hero.id}/"


def _key(hero: Member, link: Save) -> str:
    return _folder(hero) + link.history[0]
