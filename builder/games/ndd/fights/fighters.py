"""What a simulated fight reads of a hero or a stat block."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from builder.dice.notation import Dice
from builder.dice.sampling import Sampler, sampler
from builder.engine.models.fights import by_when
from builder.games.ndd.models.equipment import ExtremeEffect
from builder.games.ndd.models.fights import FightRule

DEFENCE, MAGIC, MORALE = "defence", "magic", "morale"
ROLLED = (DEFENCE, MAGIC, MORALE)  # by the attacker, who may then have advantage
NEVER = 1_000_000


@dataclass(eq=False, slots=True)
class Strike:
    """An attack roll, made `times` times; if it `spreads`, each time at another target.

    It is `against` defence, magic or morale, or an ability that the target resists with. From `extreme_from`
    it hits and has the effect `chosen`; from `effect_from`, a hit has the weapon's `own`.
    """

    bonus: int
    damage: Dice | None
    against: str = DEFENCE
    tags: frozenset[str] = frozenset()
    times: int = 1
    spreads: bool = False
    advantage: bool = False
    slow: bool = False
    shuns_melee: bool = False
    damage_rolls: int = 1  # with advantage
    cleave: int = 0
    extreme_from: int = NEVER
    effect_from: int = NEVER
    chosen: ExtremeEffect | None = None
    own: ExtremeEffect | None = None
    die: Sampler = field(init=False)

    def __post_init__(self) -> None:
        # Without the bonus, which an extreme success does not double.
        self.die = sampler(self.damage.plus(-self.damage.bonus)) if self.damage else lambda _: 0


@dataclass(eq=False, slots=True)
class Move:
    """One thing to do with a round: a `strike`, a `rule`, or both. Moves of one `name` share their `uses`."""

    name: str
    initiative: int
    strike: Strike | None = None
    rule: FightRule | None = None
    uses: int | None = None
    rounds: tuple[int, ...] = ()
    after_wounds: int = 0
    heals: int | None = None  # besides the target's healing die
    is_plain: bool = field(init=False)  # an attack that can be made round after round

    def __post_init__(self) -> None:
        self.is_plain = bool(self.strike and not (self.rule or self.uses or self.rounds or self.after_wounds))


@dataclass(eq=False, slots=True)
class Fighter:
    """With a `threshold`, `life` is wounds; without, it is hit points. `harm` is lost already.

    `to_beat` is what a roll and its bonus must reach, for all that a strike can be against.
    """

    life: int
    threshold: int
    to_beat: Mapping[str, int]
    moves: Sequence[Move]
    rules: Sequence[FightRule] = ()
    kind: str = "people"
    talks: bool = False
    acts_first: bool = False
    bonuses: Mapping[str, int] = field(default_factory=dict)
    first_aid: int = 0
    dead_at: int = 0
    healing_die: Dice | None = None
    summoned: Mapping[str, "Fighter"] = field(default_factory=dict)
    left_out: Sequence[str] = ()
    harm: int = 0
    on: dict[str, list[FightRule]] = field(init=False)
    healing: list[Move] = field(init=False)

    def __post_init__(self) -> None:
        self.on = by_when(self.rules)
        self.healing = [move for move in self.moves if move.heals is not None]
