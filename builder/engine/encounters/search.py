"""Finding a group of opponents that is as dangerous as asked."""

from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from typing import Generic

from builder.base import limits
from builder.base.memory import lazy
from builder.base.names import slug
from builder.dice.draws import Draws
from builder.dice.notation import parse
from builder.dice.rolling import roll
from builder.engine.encounters.bestiary import Bestiary, Candidate, Lineup, id_of
from builder.engine.encounters.estimate import FIGHTS, Estimate, Trials, danger_of, is_firmly, severity
from builder.engine.members import Foe
from builder.engine.models.events import Guardians
from builder.engine.models.world import Danger
from builder.engine.parameters import USUAL_PARTY

# A few fights rule most lineups out, and only the promising ones get all of them.
_GLANCE = 20
_SURER_GLANCE = 40
_LOOK = 100
_WORTH_A_LOOK = 0.4
_NEAR_THE_AIM = 0.22
_ON_THE_AIM = 0.08  # about what a surer glance can tell apart

_CLOSE_RANKS = range(-2, 2)
_COMPANIONS_TRIED = 2
_GUARDIANS_TRIED = 3
_MOST_GUARDIANS = 3
# In the work that `Trials` counts rather than in seconds, so that every machine finds the same group.
_BUDGET = 190_000


class Search(Generic[Foe]):
    def __init__(self, bestiary: Bestiary[Foe], party_size: int) -> None:
        self._bestiary = bestiary
        self._world = bestiary.world
        self._party_size = party_size
        self._trials = Trials(bestiary, party_size)

    def estimate(self, lineup: Lineup, fights: int = FIGHTS) -> Estimate:
        return self._trials.estimate(lineup, fights)

    def living_in(self, landscapes: Collection[str], kinds: Collection[str], draws: Draws) -> list[Candidate]:
        """Those near the party's rank come first, in the dice's order. Kind outweighs landscape."""
        of_kind = [each for each in self._everyone if not kinds or each.kind in kinds] or self._everyone
        homes = [sum(place in each.landscapes for place in landscapes) for each in of_kind]
        most = max(homes, default=0)
        local = [each for each, count in zip(of_kind, homes, strict=True) if count == most]
        return sorted(
            draws.shuffled(local), key=lambda each: 0 if each.gap in _CLOSE_RANKS else abs(each.gap)
        )

    def chance_meeting(self, candidates: Sequence[Candidate], draws: Draws, danger: Danger) -> Lineup:
        """A group's usual number, cut down until it is at most this dangerous. A quick measure only."""
        for candidate in candidates:
            wanted = roll(candidate.appearing, draws).total
            if count := self._most_within({}, candidate.key, wanted, _aim(danger)):
                return {candidate.key: count}
        return self._mildest(candidates)

    def guardian(self, candidates: Sequence[Candidate], danger: Danger) -> Lineup:
        """One creature that is a threat, or else a few, at most this dangerous. A quick measure only."""
        aim = _aim(danger)
        found: list[Lineup] = []
        loners_first = sorted(
            candidates, key=lambda each: each.gap not in _CLOSE_RANKS or each.appearing.low > 1
        )
        for each in loners_first:
            if (alone := self._severity({each.key: 1}, _GLANCE)) > aim:
                continue
            if alone >= aim / 4:
                return {each.key: 1}
            most = min(_MOST_GUARDIANS, each.appearing.high)
            found.append({each.key: max(1, self._most_within({}, each.key, most, aim))})
            if len(found) == _GUARDIANS_TRIED:
                break
        if not found:
            return self._mildest(candidates)
        return max(found, key=lambda each: self._severity(each, _GLANCE))

    def suited(self, guardians: Guardians, danger: Danger) -> Lineup:
        """The kind and number of them that come nearest to this danger. A quick measure only."""
        aim, least = _aim(danger), guardians.least
        keys = [key for name in guardians.among for key in self._bestiary.ranks(slug(name))]
        if not keys:
            return {}
        bearable = bisect_right(keys, aim, key=lambda key: self._severity({key: least}, _SURER_GLANCE))
        # The step up to one that is too strong may be long, and more of a weaker one may fill it.
        lineups = [{key: least} for key in keys[bearable : bearable + 1]]
        for key in reversed(keys[max(0, bearable - _GUARDIANS_TRIED) : bearable]):
            count = max(least, self._most_within({}, key, guardians.most, aim))
            lineups.append({key: count})
            # The most of a yet weaker kind would fall further short.
            if count == guardians.most or abs(self._severity(lineups[-1], _SURER_GLANCE) - aim) < _ON_THE_AIM:
                break

        def miss(lineup: Lineup) -> tuple[bool, float]:
            off = self._severity(lineup, _SURER_GLANCE) - aim
            return off > _NEAR_THE_AIM / 2, abs(off)

        return min(lineups, key=miss)

    def crowd(self, candidates: Sequence[Candidate], danger: Danger) -> Lineup:
        """Several of one kind if the party can bear it, and at most this dangerous. A quick measure only."""
        tried: list[Lineup] = []
        for each in candidates:
            count = self._most_within({}, each.key, max(USUAL_PARTY, self._most(each, {}, 1)), _aim(danger))
            if count >= _MOST_GUARDIANS:
                return {each.key: count}
            tried += [{each.key: count}] if count else []
        return max(tried, key=lambda each: sum(each.values())) if tried else self._mildest(candidates)

    def escorted(self, leader: str, followers: Sequence[Candidate], danger: Danger) -> Lineup:
        """The leader, and as many of one kind as keep it at most this dangerous. A quick measure only."""
        aim, alone = _aim(danger), {leader: 1}
        tried: list[Lineup] = [alone]
        for each in followers[:_GUARDIANS_TRIED]:
            most = max(USUAL_PARTY, self._most(each, alone, 1))
            if count := self._most_within(alone, each.key, most, aim):
                tried.append({**alone, each.key: count})
            if self._severity(tried[-1], _GLANCE) >= aim / 2:
                break
        return max(tried[1:] or tried, key=lambda lineup: self._severity(lineup, _GLANCE))

    def build(
        self, danger: Danger, fixed: Lineup, leads: Sequence[str], candidates: Sequence[Candidate]
    ) -> Lineup:
        """The first lineup that is firmly of this danger and near its aim, or else the nearest tried.

        It has exactly those who are `fixed`, and at least one of each of the `leads`.
        """
        aim, dangers = _aim(danger), self._world.dangers
        tried: list[Lineup] = []
        for lineup in self._lineups(aim, {**fixed, **dict.fromkeys(leads, 1)}, leads, candidates):
            tried.append(lineup)
            if self._is_near(lineup, danger) and is_firmly(danger, dangers, self.estimate(lineup)):
                return lineup
            if self._trials.work > _BUDGET:
                break
        return self._nearest(tried, danger) if tried else {}

    @lazy
    def _everyone(self) -> list[Candidate]:
        return list(self._bestiary.candidates())

    def _is_near(self, lineup: Lineup, danger: Danger) -> bool:
        aim = _aim(danger)
        if abs(self._severity(lineup, _GLANCE) - aim) > _WORTH_A_LOOK:
            return False
        near = abs(self._severity(lineup, _LOOK) - aim) < min(aim, _NEAR_THE_AIM)
        return near and is_firmly(danger, self._world.dangers, self.estimate(lineup, _LOOK))

    def _nearest(self, tried: Sequence[Lineup], danger: Danger) -> Lineup:
        """The best by what is known of each. It is played further until it stays the best."""

        def fault(lineup: Lineup) -> tuple[bool, bool, float]:
            known, dangers = self._trials.known(lineup), self._world.dangers
            return (
                not is_firmly(danger, dangers, known),
                danger_of(dangers, known.win, known.someone_down) is not danger,
                abs(severity(known.win, known.someone_down) - _aim(danger)),
            )

        allowed = self._trials.work + _BUDGET // 4
        while True:
            best = min(tried, key=fault)
            played = self._trials.known(best).fights
            if played == FIGHTS or self._trials.work > allowed:
                return best
            self.estimate(best, _LOOK if played < _LOOK else FIGHTS)

    def _lineups(
        self, aim: float, given: Lineup, leads: Sequence[str], candidates: Sequence[Candidate]
    ) -> Iterator[Lineup]:
        """The most natural first: usual numbers in their own company, then twice as many."""
        if given:
            yield given
            if self._severity(given, _LOOK) > aim:
                return
        for crowd in (1, 2):
            if not given:
                for each in candidates:
                    yield from self._led_by(each, aim, given, self._allies({each.key: 1}, candidates), crowd)
                continue
            allies = self._allies(given, candidates)
            for each in map(self._candidate, leads):
                yield from self._led_by(each, aim, given, allies, crowd)
            yield from self._joined(aim, given, allies, crowd)
        if given:
            # The game master's own choice has no company that will do, so anyone who lives here may join.
            kinds = {self._candidate(key).kind for key in given}
            strangers = [each for each in candidates if id_of(each.key) not in map(id_of, given)]
            for each in sorted(strangers, key=lambda each: each.kind not in kinds):
                yield from self._led_by(each, aim, given, self._allies({**given, each.key: 1}, candidates), 1)

    def _led_by(
        self, lead: Candidate, aim: float, base: Lineup, allies: Sequence[Candidate], crowd: int
    ) -> Iterator[Lineup]:
        most = self._most(lead, base, crowd)
        if not most:
            return
        count = self._most_within(base, lead.key, most, aim)
        core = {**base, lead.key: max(count, 1)}
        yield core
        if 0 < count < most:
            yield {**base, lead.key: count + 1}
        if count:
            yield from self._joined(
                aim, core, allies if lead.key in base else allies[:_COMPANIONS_TRIED], crowd
            )

    def _joined(self, aim: float, core: Lineup, allies: Sequence[Candidate], crowd: int) -> Iterator[Lineup]:
        for ally in allies:
            yield from self._led_by(ally, aim, core, (), crowd)

    def _allies(self, lineup: Lineup, candidates: Sequence[Candidate]) -> list[Candidate]:
        present = set(map(id_of, lineup))
        companies = (each.members for each in self._world.companies.values())
        friends = {name for members in companies if present.intersection(members) for name in members}
        return [each for each in candidates if id_of(each.key) in friends - present]

    def _candidate(self, key: str) -> Candidate:
        """Whoever is asked for by name. One whom the dice never pick comes as a handful."""
        known = next((each for each in self._everyone if id_of(each.key) == id_of(key)), None)
        return known._replace(key=key) if known else Candidate(key, "", (), parse("1d6"), 0)

    def _most(self, candidate: Candidate, base: Lineup, crowd: int) -> int:
        """Its usual greatest number, more against a large party, and never a throng."""
        size = max(USUAL_PARTY, self._party_size)
        others = sum(count for key, count in base.items() if key != candidate.key)
        usual = crowd * (candidate.appearing.high * size // USUAL_PARTY)
        return max(0, min(usual, (crowd + 1) * size + USUAL_PARTY - others, limits.OPPONENTS - others))

    def _most_within(self, base: Lineup, key: str, most: int, aim: float) -> int:
        """The greatest number of them, up to `most`, that keeps the fight at or under the aim."""
        # Often even the most are too few, and then the halving's fights are spared.
        if most > 0 and self._severity({**base, key: most}, _GLANCE) <= aim:
            return most
        low, high = 0, most
        while low < high:
            middle = (low + high + 1) // 2
            if self._severity({**base, key: middle}, _GLANCE) <= aim:
                low = middle
            else:
                high = middle - 1
        return low

    def _mildest(self, candidates: Sequence[Candidate]) -> Lineup:
        alone = [{each.key: 1} for each in candidates]
        return min(alone, key=lambda lineup: self._severity(lineup, _GLANCE), default={})

    def _severity(self, lineup: Lineup, fights: int) -> float:
        estimate = self.estimate(lineup, fights)
        return severity(estimate.win, estimate.someone_down)


def _aim(danger: Danger) -> float:
    return severity(danger.aim.win, danger.aim.someone_down)
