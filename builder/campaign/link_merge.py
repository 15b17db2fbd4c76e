"""The changes that two people have made to one hero, each on their own device."""

from builder.base import limits
from builder.base.errors import InputError
from builder.campaign.draft import Draft, Sheet
from builder.campaign.merging import Merge
from builder.campaign.state import Member
from builder.campaign.threeway import merged_lines
from builder.engine.answers import Answers
from builder.engine.forms import NOTES


class LinkMerge(Merge):
    """The link has its way, but notes keep the lines of both, and the dice do not overrule a person."""

    def __init__(self, draft: Draft, hero: Member, base: Sheet, theirs: Sheet) -> None:
        super().__init__(draft, hero, base, theirs, insists=True)

    def _settle(self, path: str, base: object, theirs: object, ours: object) -> object:
        _, new, now = (each.answers for each in self._sheets)
        if path == NOTES:
            return self._notes(*(str(each or "") for each in (base, theirs, ours)))
        is_chosen_here = ours is not None and not now.was_rolled(path, ours)
        if is_chosen_here and new.was_rolled(path, theirs) and not self._adds_up(path):
            return ours
        return super()._settle(path, base, theirs, ours)

    def _notes(self, base: str, theirs: str, ours: str) -> str:
        if len(notes := merged_lines(base, theirs, ours)) > limits.NOTE_LETTERS:
            raise InputError(
                f"The link's notes and yours would together pass the limit of {limits.NOTE_LETTERS:,} "
                "characters. Shorten yours, and open the link again."
            )
        return notes

    def _put(self, answers: Answers) -> Member:
        """An answer may have followed from one that gave way, as an ability from a path. The dice redo it."""
        try:
            return super()._put(answers)
        except InputError as error:
            unfit = [each.address for each in error.problems if answers.at(each.address) is not None]
            if not unfit or any(each in self._sums for each in unfit):
                raise
        for address in unfit:
            answers = answers.with_value(address, None)
        return self._put(answers)
