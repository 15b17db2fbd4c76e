"""What an nd&d hero rolls from the sheet: checks, attacks, damage, initiative and healing."""

from collections.abc import Iterator

from builder.dice.notation import Dice
from builder.dice.rolling import roll
from builder.engine.sheet import Attempt, Number, Throw, as_sum, thrown
from builder.engine.stats import part
from builder.games.ndd.characters.arms import WeaponLine
from builder.games.ndd.characters.hero import Hero
from builder.games.ndd.models.content import Ndd
from builder.games.ndd.models.equipment import ExtremeEffect


class Throws:
    def __init__(self, ndd: Ndd, hero: Hero, number: Number, attempt: Attempt) -> None:
        self._ndd, self._hero, self._number, self._attempt = ndd, hero, number, attempt

    def of(self, key: str) -> Throw:
        match key.split("-"):
            case ["attack" | "thrown" as how, nth]:
                return self._attack(self._hero.weapons[int(nth)], flies=how == "thrown")
            case ["damage", nth]:
                return self._damage(self._hero.weapons[int(nth)])
            case ["initiative"]:
                return self._initiative()
            case ["healing"]:
                return self._plain(self._hero.of_class.healing_die)
        return self._check()

    def _thrown(self, dice: Dice) -> Throw:
        return thrown(self._ndd, self._number.label, dice, self._number.stat["parts"], self._attempt)

    def _plain(self, dice: Dice) -> Throw:
        self._attempt.refuse_advantage(self._number.label)
        self._attempt.refuse_against(self._number.label)
        return self._thrown(dice)

    def _d20(self, advantage: int) -> Throw:
        """Several advantages count as one."""
        die = self._ndd.rules.die
        pool = die.pools[0]._replace(number=die.pools[0].number + bool(advantage), highest=advantage >= 0)
        return self._thrown(Dice((pool, *die.pools[1:]), die.bonus))

    def _check(self) -> Throw:
        """A natural 1 or 20 means nothing here."""
        throw, against = self._d20(self._attempt.advantage), self._attempt.against
        if against is None:
            return throw
        good = throw.total >= against
        return throw._replace(good=good, outcome=self._ndd.say("throw_success" if good else "throw_failure"))

    def _initiative(self) -> Throw:
        throw, groups = self._plain(self._ndd.rules.initiative_die), self._ndd.action_groups.values()
        return throw._replace(lines=[f"{each.name}: {throw.total + each.initiative}" for each in groups])

    def _damage(self, line: WeaponLine) -> Throw:
        """It is measured against the opponent's threshold."""
        self._attempt.refuse_advantage(self._number.label)
        throw, least, say = self._thrown(line.die), self._ndd.rules.least_damage, self._ndd.say
        if throw.total < least:
            raised = part(say("throw_least", n=least), least - throw.total)
            throw = throw._replace(parts=[*throw.parts, raised], total=least)
        if self._attempt.against is None:
            return throw
        fells = throw.total >= self._attempt.against
        return throw._replace(good=fells or None, outcome=say("throw_fells" if fells else "throw_wounds"))

    def _attack(self, line: WeaponLine, flies: bool) -> Throw:
        die, say, against = self._ndd.rules.die, self._ndd.say, self._attempt.against
        tags = ("ranged", *line.tags[1:]) if flies else line.tags
        helped = self._attempt.advantage > 0 or line.effects.total("attack_advantage", tags) > 0
        advantage = helped - (self._attempt.advantage < 0)
        throw = self._d20(advantage)
        face = sum(throw.faces) - sum(throw.dropped)
        if face <= die.low:
            return throw._replace(good=False, outcome=say("throw_miss"), lines=[say("throw_fumble", n=face)])
        # An ability for some weapons only, such as Skytte, sets off their effect but hits no more often.
        is_extreme = face >= die.high - line.effects.total("extreme_range")
        if is_extreme:
            throw = throw._replace(good=True, outcome=say("extreme_success"))
        elif against is not None:
            if throw.total < against:
                return throw._replace(good=False, outcome=say("throw_miss"))
            throw = throw._replace(good=True, outcome=say("throw_hit"))
        dice = line.die.plus(self._damage_bonus(line, tags))
        rolls = 1 + (line.effects.total("advantage_damage_rolls", tags) if advantage > 0 else 0)
        lines = [self._damage_line(dice, nth) for nth in range(rolls)]
        if face >= die.high - line.effects.total("extreme_range", tags):
            lines += self._effects(line.extreme, is_extreme, dice, rolls)
        return throw._replace(lines=lines)

    def _damage_bonus(self, line: WeaponLine, tags: tuple[str, ...]) -> int:
        gain = line.effects.total("damage", tags) - line.effects.total("damage", line.tags)
        return line.damage_bonus["total"] + gain

    def _effects(self, own: ExtremeEffect, may_choose: bool, dice: Dice, rolls: int) -> Iterator[str]:
        """The player chooses one, so each tells what the damage would be."""
        general = [each for each in self._ndd.extreme_effects.values() if each.general and each is not own]
        for effect in (own, *(general if may_choose else ())):
            words = [f"{effect.name}{effect.mark}: {effect.text}"]
            if effect.summed_rolls > 1 or effect.best_of_rolls > 1 or effect.extra_damage:
                words += [self._damage_line(dice, nth, effect) for nth in range(rolls)]
            yield " ".join(words) if effect is own else self._ndd.say("throw_or", effect=" ".join(words))

    def _damage_line(self, dice: Dice, nth: int, effect: ExtremeEffect | None = None) -> str:
        """An effect's first die is the one that was rolled without it."""
        draws, bare = self._attempt.draws(f"damage-{nth}"), Dice(dice.pools)
        best_of, summed = (effect.best_of_rolls, effect.summed_rolls) if effect else (1, 1)
        faces = [max(roll(bare, draws).total for _ in range(best_of))]
        faces += [roll(bare, draws).total for _ in range(summed - 1)]
        bonus = dice.bonus + (effect.extra_damage if effect else 0)
        total = max(self._ndd.rules.least_damage, sum(faces) + bonus)
        how = f"{self._ndd.dice(bare)}: {as_sum(faces, bonus)}"
        return self._ndd.say("throw_damage", what=self._ndd.say("damage"), n=total, how=how)
