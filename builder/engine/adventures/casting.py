"""Who and what fills a plot's roles. Each name is stored once, and every text takes it from here."""

from dataclasses import dataclass
from typing import Generic, NamedTuple

from builder.content.phrases import joined, sentence
from builder.dice.draws import Draws
from builder.engine.adventures.wishes import Wishes
from builder.engine.encounters.bestiary import Bestiary
from builder.engine.encounters.search import Search
from builder.engine.members import Foe, Opponent
from builder.engine.models.plots import LEADER, PRIZE, Part, Plot
from builder.engine.parameters import CALLED
from builder.engine.personality import Persona, gender_of, name_for, read_gender, read_name, short_name
from builder.engine.results import Result
from builder.engine.roles import GENDERS, Called, Gender
from builder.engine.seen import name_sight
from builder.engine.sites.garrison import nearest
from builder.engine.towns.people import Figures
from builder.engine.walk import Walk


class Actor(NamedTuple):
    """A role before the texts are told. A thing has only a name, and the leader has an opponent's `key`."""

    name: str
    called: Called
    member: Opponent | None = None
    key: str = ""
    known: Persona | None = None

    def persona(self, part: Part) -> Persona:
        """One who is `known` from a file keeps their manner, and has their own wish besides the story's."""
        known = self.known or Persona("", "", "")
        want = joined(" ", map(sentence, (part.want, known.want))) if known.want else part.want
        return Persona(self.name, known.manner or part.manner, want, is_known=True)


@dataclass(frozen=True)
class Cast(Result):
    """`where` is town, party, road, site or heart, and in the site it has a `room`."""

    role: str
    name: str
    gender: Gender | None
    about: str
    text: str
    manner: str
    want: str
    where: str
    room: int | None
    member: Opponent | None


class Casting(Generic[Foe]):
    """`holds` is what is left of the game master's things when one of them has become the prize."""

    def __init__(self, bestiary: Bestiary[Foe], figures: Figures, plot: Plot, wishes: Wishes) -> None:
        self._bestiary, self._world, self._figures = bestiary, bestiary.world, figures
        self._wishes, self.holds = wishes, list(wishes.holds)
        self.actors: dict[str, Actor] = {}
        for role, part in plot.roles.items():
            walk = bestiary.walk.at(f"cast/{role}")
            own = self._own_prize(walk, part) if role == PRIZE else ""
            self.actors[role] = (
                self._person(walk, role, part, own) if part.is_person else _thing(walk, part, own)
            )
        self._keep_other_plots_names(plot)

    def _own_prize(self, walk: Walk, part: Part) -> str:
        """What is said besides its name stays in the last room."""
        if not (self.holds and walk.recall(CALLED) is None and self._wishes.can_be(part)):
            return ""
        if self.holds[0] == self._wishes.prize:
            self.holds.pop(0)
        return self._wishes.prize

    def _keep_other_plots_names(self, plot: Plot) -> None:
        """A name that was given for a role waits in the save, in case that plot comes back."""
        walk = self._bestiary.walk
        for role in sorted(
            {key for each in self._world.plots.values() for key in each.roles} - set(plot.roles)
        ):
            for path in (f"cast/{role}/{name}" for name in (CALLED, "name", "gender")):
                if walk.is_own(path):
                    walk.given(path, read_name, "")

    def _person(self, walk: Walk, role: str, part: Part, own: str) -> Actor:
        world, bestiary = self._world, self._bestiary
        key = world.trades[part.trade].npc if part.trade else self._creature(walk, role, part)
        sort = bestiary.sort_of(key)
        member = bestiary.on_trial(key) if role == LEADER else self._member(walk, part, key)
        if key in bestiary.guests and member.person and walk.recall(CALLED) is None:
            own = member.person.name
        if own:
            walk.sights.append(name_sight(own))
        kin = self.actors.get(part.kin)
        folk = kin.member.folk if kin and kin.member else member.folk
        byname = kin.name.partition(" ")[2] if kin and kin.called.name != kin.name else ""
        bestiary.walk.follow(f"cast/{role}/name", after=[f"cast/{part.kin}/name", f"cast/{role}/gender"])
        gender = walk.given("gender", read_gender, None) or self._said_gender(role)
        gender = gender or part.gender or sort.gender
        name = own or name_for(world, walk, folk, gender, byname)
        person = member.person if key in bestiary.guests else None
        return Actor(
            name, Called(short_name(world, name), gender or gender_of(world, name)), member, key, person
        )

    def _said_gender(self, role: str) -> Gender | None:
        return next((each for each in GENDERS if role == PRIZE and each == self._wishes.sort), None)

    def _member(self, walk: Walk, part: Part, key: str) -> Opponent:
        return self._figures(walk.at("figures"), key) if part.trade else self._bestiary.recast(key, "")

    def _creature(self, walk: Walk, role: str, part: Part) -> str:
        """A leader is a threat, but leaves room for followers."""
        bestiary, wishes, among = self._bestiary, self._wishes, part.among
        if role == LEADER and wishes.leader:
            return wishes.leader
        if role == LEADER and wishes.held_by:
            story = self._world.occupants.get(wishes.held_by)
            theirs = story.leaders if story else (wishes.held_by,)
            among = tuple(key for key in theirs if bestiary.sort_of(key).folk) or among
        bestiary.walk.follow(f"cast/{role}/creature", after=["site/held-by"])

        def draw(draws: Draws) -> str:
            candidates = nearest(bestiary, among, draws, leads=role == LEADER)
            if role != LEADER:
                return candidates[0].key
            search = Search(bestiary, len(walk.party))
            return next(iter(search.guardian(candidates, self._world.usual_danger)))

        key = walk.answer("creature", bestiary.read_key, draw)
        walk.follow("name", after=["creature", "who"])
        return key


def _thing(walk: Walk, part: Part, own: str) -> Actor:
    name = walk.written(CALLED, read_name) or own or part.name
    return Actor(name, Called(name))
