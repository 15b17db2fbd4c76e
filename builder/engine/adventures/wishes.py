"""What the game master has said of the story."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from builder.content.fields import spellings
from builder.content.model import look_up
from builder.engine.encounters.bestiary import Bestiary
from builder.engine.members import Foe
from builder.engine.models.plots import LEADER, PRIZE, Part
from builder.engine.models.world import World
from builder.engine.parameters import CALLED
from builder.engine.personality import known_gender, read_name
from builder.engine.questions import Option
from builder.engine.reading import word
from builder.engine.roles import GENDERS
from builder.engine.sites.story import read_held_by, read_holds, read_leader
from builder.engine.walk import Walk

Sort = Literal["thing", "man", "woman", "unknown"]
SORTS: tuple[Sort, ...] = get_args(Sort)
PRIZE_IS = "prize-is"

_ASIDE = re.compile(r"[,(;:]| (?:som|der|who|which|that) ")
_MOST_WORDS = 6
_ENDINGS = ("", "n", "en", "et", "nen")  # of the definite form


class Wishes(NamedTuple):
    """`held_by` is a story or a creature, and `leader` an opponent's key.

    `prize` is the name that was given for it, or else what the first of `holds` calls itself.
    """

    held_by: str
    leader: str
    holds: Sequence[str]
    prize: str
    sort: Sort

    def can_be(self, part: Part) -> bool:
        """Whether a plot's texts stay true with this prize in the place of its own."""
        if part.where not in ("site", "heart"):
            return False
        if part.is_person:
            return self.sort in GENDERS and part.gender in (None, self.sort)
        return part.open and self.sort == "thing"


def read_wishes(bestiary: Bestiary[Foe], walk: Walk) -> Wishes:
    world, site = bestiary.world, walk.at("site")
    holds, called = read_holds(bestiary.world, site), f"cast/{PRIZE}/{CALLED}"
    prize = walk.given(called, read_name, "") or (_ASIDE.split(holds[0])[0].strip() if holds else "")
    sort: Sort = "unknown"
    if prize or walk.recall(PRIZE_IS):
        # The guess is kept, so that names which are added later do not change a saved story.
        walk.follow(PRIZE_IS, after=[called, "site/holds"])
        walk.offer(PRIZE_IS, lambda: (Option(each, world.say(each)) for each in SORTS))
        sort = walk.answer(PRIZE_IS, word("choice", *SORTS), lambda _: guess(world, prize))
    leader = read_leader(bestiary, walk.at(f"cast/{LEADER}"))
    return Wishes(read_held_by(bestiary, site), leader, holds, prize, sort)


def guess(world: World, text: str) -> Sort:
    """Only what is plain: "Grey Maren", "the miller's daughter" and "the bell", but not "Zelda"."""
    words = text.split()
    if not 0 < len(words) <= _MOST_WORDS:
        return "unknown"
    last = words[-1].casefold()
    for gender in GENDERS:
        nouns = " ".join(spellings(world.say(f"words_for_{gender}"))).split()
        if any(last == noun + ending for noun in nouns for ending in _ENDINGS):
            return gender
    if words[-1][:1].isupper():
        return known_gender(world, text) or "unknown"
    stems = (last.removesuffix(ending) for ending in _ENDINGS)
    return "unknown" if any(look_up(stem, world.trades.values()) for stem in stems) else "thing"
