"""What an Omen hero rolls from the sheet: a Framgångsslag, and the damage dice that its band gives."""

from builder.dice.rolling import roll
from builder.engine.sheet import Attempt, Number, Throw, as_sum, printed, thrown
from builder.engine.stats import part
from builder.games.omen.bands import band_of, check_dice
from builder.games.omen.characters.arms import AttackLine
from builder.games.omen.characters.hero import Hero
from builder.games.omen.models.checks import Check
from builder.games.omen.models.content import Omen
from builder.games.omen.models.rules import Damage


def checks_of(omen: Omen, hero: Hero) -> dict[str, Check]:
    return {**omen.checks, **{each.id: each for each in hero.spells}}


def throw_for(omen: Omen, hero: Hero, key: str, number: Number, attempt: Attempt) -> Throw:
    """The total is the Utfall. Without a Motstånd it is the easiest that the check's tables give."""
    combat, say = omen.rules.combat, omen.say
    check, line = _meant(omen, hero, key)
    own = hero.values.advantage(check) if check else 0
    if check and line:
        own = line.advantage + hero.effects.total("check_advantage", (check.id,))
    easiest = check.easiest if check and attempt.against is None else None
    against = easiest.against if easiest else attempt.against or 0
    strain = hero.state.skada + hero.state.utmattning

    parts = list(number.stat["parts"])
    parts += [part(say("hurt"), combat.hurt_checks)] if strain > hero.health["total"] else []
    parts += [part(say("against"), -against)] if against else []
    throw = thrown(omen, number.label, check_dice(omen, own + attempt.advantage), parts, attempt)
    band = band_of(omen, throw.total)

    lines = [check.bands[band]] if check else []
    if line and (damage := (combat.ranged if line.ranged else combat.melee)[band]).dice:
        lines.append(_damage_line(omen, damage, line.damage_bonus["total"], attempt))
    if easiest:
        lines.append(f"{say('against')} {against} ({say('easiest_row', row=easiest.text)}).")
    if strain > hero.down_above:
        lines.append(say("throw_down", name=hero.name, down=say("down")))
    return throw._replace(outcome=say(band), good=throw.total >= omen.rules.bands["dl"], lines=lines)


def _meant(omen: Omen, hero: Hero, key: str) -> tuple[Check | None, AttackLine | None]:
    """A bare attribute is neither a check nor an attack."""
    kind, _, which = key.partition("-")
    if kind == "attack":
        line, combat = hero.attacks[int(which)], omen.rules.combat
        return omen.checks[combat.ranged_check if line.ranged else combat.melee_check], line
    if kind == "check":
        check = checks_of(omen, hero)[which]
        return check, next((each for each in hero.attacks if check.weapon in each.tags), None)
    return None, None


def _damage_line(omen: Omen, damage: Damage, bonus: int, attempt: Attempt) -> str:
    """Each die gets the Skadebonus, and none counts below 0."""
    die, draws = omen.rules.combat.damage_die, attempt.draws("damage")
    faces = [roll(die, draws).total for _ in range(damage.dice + damage.advantage)]
    best_first = sorted(faces, reverse=True)
    kept, dropped = best_first[: damage.dice], best_first[damage.dice :]
    how = [f"{omen.dice(die)}: {as_sum(kept, 0)}"]
    how += [omen.say("throw_each_die", n=printed(f"{bonus:+}"))] if bonus else []
    how += [f"{omen.say('dropped')} {', '.join(map(str, dropped))}"] if dropped else []
    total = sum(max(0, face + bonus) for face in kept)
    return omen.say("throw_damage", what=omen.say("strain"), n=total, how="; ".join(how))
