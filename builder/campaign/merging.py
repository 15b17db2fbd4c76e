"""One change to a hero, made again on the hero as they stand now: an undo, or a change in the builder."""

from collections import Counter
from dataclasses import replace

from builder.campaign.draft import Draft, Sheet
from builder.campaign.meters import set_meters
from builder.campaign.state import Member
from builder.campaign.threeway import ClashError, merged, merged_list
from builder.engine.answers import Answers
from builder.engine.belongings import LOOT, key_of
from builder.engine.forms import SHEET, with_gains
from builder.engine.sheet import Meter
from builder.engine.shopping import BOUGHT

_THINGS = (LOOT, BOUGHT, "gear")


def sum_at(answers: Answers, key: str) -> int:
    return int(str(answers.at(key) or 0))


class Merge:
    """The change led from `base` to `theirs`. Sums and meters move by their difference, and things by count.

    Any other answer that both have changed is a clash, and so is a meter that would pass its bounds. With
    `insists`, the change has its way instead, as far as the bounds allow.
    """

    def __init__(self, draft: Draft, hero: Member, base: Sheet, theirs: Sheet, insists: bool) -> None:
        self._draft, self._hero, self._insists = draft, hero, insists
        self._sheets = base, theirs, draft.sheet(hero)
        self._sums = (draft.rules.coin, draft.rules.experience, "rations")

    def make(self) -> Member:
        # The meters' bounds are not known until the other answers are walked.
        return self._with_meters(self._with_things(self._put(self._answers())))

    def _put(self, answers: Answers) -> Member:
        return self._draft.put_save(
            self._hero, replace(self._sheets[2].save, items=(answers,)), self._insists
        )

    def _answers(self) -> Answers:
        base, theirs, ours = (each.answers for each in self._sheets)
        metered = self._draft.rules.live(self._sheets[2].result).addresses
        was, new, now = (
            {key: value for key, value in each.values.items() if key not in metered}
            for each in (base, theirs, ours)
        )
        # Words that come back were written for the sum of that time, so they must tell of the gain since.
        if isinstance(words := new.get(SHEET), dict):
            back = {
                key: self._sum(key) for key in self._sums if key in words and not base.at(f"{SHEET}/{key}")
            }
            new[SHEET] = with_gains(theirs.values, back)
        values = merged(was, new, now, self._settle)
        assert isinstance(values, dict)
        return replace(
            ours,
            values={**values, "id": ours.at("id")},
            rolled=(ours.rolled - (base.rolled - theirs.rolled)) | (theirs.rolled - base.rolled),
            rerolls={**ours.rerolls, **theirs.rerolls},
        )

    def _settle(self, path: str, base: object, theirs: object, ours: object) -> object:
        folder, _, key = path.rpartition("/")
        if path in self._sums:
            return self._sum(path)
        if folder == SHEET and key in self._sums:
            return with_gains(self._sheets[2].answers.values, {key: self._sum(key)}).get(key)
        if path in _THINGS:
            lines, gone = merged_list(base, theirs, ours)
            if gone and not self._insists:
                raise ClashError(self._moved(str(key_of(gone[0]))))
            return lines
        if not self._insists:
            raise ClashError(f"{self._hero.name}'s {path} has been changed since")
        return max(int(str(theirs)), int(str(ours))) if path == self._draft.rules.rank else theirs

    def _adds_up(self, path: str) -> bool:
        return path in (*self._sums, *_THINGS, self._draft.rules.rank)

    def _sum(self, key: str) -> int:
        base, theirs, ours = (sum_at(each.answers, key) for each in self._sheets)
        if self._insists and key == self._draft.rules.experience:
            # A level-up means "at least this much", and an award may have given it meanwhile.
            return max(ours, theirs) if ours != base else theirs
        if ours + theirs - base < 0:
            raise ClashError(f"{self._hero.name} has {ours:,} {key}, and would lose {base - theirs:,}")
        return ours + theirs - base

    def _moved(self, key: str) -> str:
        things = (each for sheet in self._sheets for each in self._draft.rules.belongings(sheet.result))
        name = next((each.name for each in things if each.key == key), key)
        return f"{self._hero.name}'s {name} is gone, or has been moved since"

    def _with_things(self, hero: Member) -> Member:
        """Things go between the hands and the lists, so only a count of all shows that none is lost."""
        draft, rules = self._draft, self._draft.rules
        listed = [rules.belongings(each.result) for each in (*self._sheets, draft.sheet(hero))]
        base, theirs, ours, found = (Counter(each.key for each in things) for things in listed)
        for key, thing in {each.key: each for things in listed for each in things}.items():
            due = ours[key] + theirs[key] - base[key]
            if due != found[key] and not self._insists:
                raise ClashError(self._moved(key))
            for _ in range(abs(max(0, due) - found[key])):
                sheet = draft.sheet(hero)
                if due > found[key]:
                    answers = rules.with_thing(sheet.result, sheet.answers, thing._replace(details=None))
                else:
                    answers = rules.without_thing(sheet.result, sheet.answers, key)
                hero = draft.put_answers(hero, answers)
        return hero

    def _with_meters(self, hero: Member) -> Member:
        draft = self._draft
        base, theirs, ours, blank = (
            draft.rules.live(each.result).meters() for each in (*self._sheets, draft.sheet(hero))
        )
        values = {}
        for key, meter in blank.items():
            if key in base and key in theirs and key in ours:
                value = _moved_by_both(base[key], theirs[key], ours[key], meter.high)
            else:
                known = ours.get(key) or theirs.get(key) or meter
                value = known.value + meter.high - known.high
            values[key] = min(max(value, meter.low), meter.high)
            # What is cut off here would come back when the later changes are undone.
            if values[key] != value and not self._insists:
                bounds = f"{meter.low:,} to {meter.high:,}"
                raise ClashError(f"{hero.name}'s {key} would be {value:,}, and it goes from {bounds}")
        for key, meter in ({} if self._insists else theirs | ours).items():
            # A meter may go with its thing or its level, but not with a change that it holds.
            if key not in blank and meter.value != (base[key].value if key in base else meter.low):
                raise ClashError(f"{hero.name}'s {key} has been changed since")
        changed = {key: value for key, value in values.items() if value != blank[key].value}
        new = [
            key for key in values if all(key in it and it[key].value != values[key] for it in (theirs, ours))
        ]
        return set_meters(draft, hero, changed, clearing=new)


def _moved_by_both(base: Meter, theirs: Meter, ours: Meter, high: int) -> int:
    """A level fills up a meter that is full, and one that both have gained must do so only once."""
    twice = min(ours.high + theirs.high - base.high - high, max(ours.value, theirs.value) - base.value)
    return ours.value + theirs.value - base.value - (max(0, twice) if base.value == base.high else 0)
