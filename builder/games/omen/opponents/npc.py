"""A creature or a kind of person, as a stat block."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace

from builder.engine.guests import as_known, asked_guest, read_guests
from builder.engine.kinds import Kind
from builder.engine.members import known_name, own_name
from builder.engine.parameters import CARDS, COUNT, persona
from builder.engine.personality import Persona, persona_of
from builder.engine.played import meeting
from builder.engine.reading import id_in
from builder.engine.walk import Walk
from builder.games.omen.bands import band_odds
from builder.games.omen.characters.arms import AttackLine
from builder.games.omen.characters.background import choose_background
from builder.games.omen.characters.being import Being, Climbed, equipped
from builder.games.omen.characters.hero import Hero, build_hero
from builder.games.omen.characters.kit import items_of, opponents_kit
from builder.games.omen.models.content import Omen
from builder.games.omen.models.equipment import Weapon
from builder.games.omen.models.people import Opponent
from builder.games.omen.parameters import OPPONENT, PARTY


@dataclass(frozen=True)
class Npc(Being):
    """An attack's odds are against `odds_against`: the party's middle Gard, or a usual hero's."""

    id: str
    name: str
    source: str
    text: str
    profile: Opponent
    odds_against: int = 0
    person: Persona | None = None
    hero_id: str | None = None
    printed_only = (*Being.printed_only, "profile")

    @property
    def rank(self) -> int:
        return self.ep

    @property
    def folk(self) -> str | None:
        return self.profile.names and (self.background[0].names or self.profile.names)

    def to_json(self) -> dict[str, object]:
        profile = self.profile
        special = {"name": profile.special.name, "text": profile.special.text} if profile.special else None
        return {
            "name": self.name,
            **super().to_json(),
            "special": special,
            "flees_at": profile.flees_at,
            "tactics": profile.tactics,
            "parley": profile.parley,
        }


Party = Sequence[Hero | Npc]


def party_of(walk: Walk) -> Party:
    return [member for member in walk.party if isinstance(member, Hero | Npc)]


def build_opponent(omen: Omen, walk: Walk, profile: Opponent, ep: int, weapon: Weapon | None = None) -> Npc:
    origins = choose_background(omen, walk.at("background"), profile)
    climbed = Climbed(omen, walk, profile, origins, ep, profile.size)
    lines = opponents_kit(omen, walk, profile, origins.parts, weapon, climbed.carrying)
    being = equipped(omen, walk, climbed, items_of(omen, lines, profile.size))
    return Npc(
        **vars(being),
        id=profile.id,
        name=profile.name,
        source=profile.source,
        text=profile.text,
        profile=profile,
    )


def with_odds(omen: Omen, npc: Npc, party: Party) -> Npc:
    guards = sorted(member.gard["total"] for member in party)
    return against_gard(omen, npc, guards[len(guards) // 2] if guards else omen.house_rules.usual_gard)


def against_gard(omen: Omen, npc: Npc, gard: int) -> Npc:
    """A shot's odds are at the nearest range, against a target that does not duck."""

    def priced(line: AttackLine) -> AttackLine:
        against = min(line.ranges.values()) if line.ranges else gard
        return replace(line, odds=band_odds(omen, line.value["total"] - against, line.advantage))

    return replace(npc, attacks=[priced(line) for line in npc.attacks], odds_against=gard)


def introduced(omen: Omen, walk: Walk, npc: Npc) -> Npc:
    return replace(npc, person=persona_of(npc.person, omen, walk, npc.folk))


def guests_of(omen: Omen, walk: Walk) -> dict[str, Npc]:
    return read_guests(
        walk,
        lambda own: _as_opponent(omen, build_hero(omen, own)),
        lambda own: as_known(build_npc(omen, own)),
    )


def _as_opponent(omen: Omen, hero: Hero) -> Npc:
    archetype = {
        each.name: getattr(hero.profile, each.name) for each in fields(hero.profile) if each.name != "text"
    }
    profile = Opponent(**archetype, size=hero.size, ep=hero.ep, names=next(iter(omen.names)))
    return Npc(
        **{each.name: getattr(hero, each.name) for each in fields(Being)},
        id=profile.id,
        name=profile.name,
        source=profile.source,
        text="",
        profile=profile,
        person=Persona(hero.name, hero.personality.look, hero.personality.drive, is_known=True),
        hero_id=hero.id,
    )


def asked_opponent(omen: Omen, walk: Walk) -> Npc:
    if guest := asked_guest(walk, guests_of(omen, walk), "ep", "armed-with"):
        return with_odds(omen, guest, party_of(walk))
    key = walk.required("who", id_in("opponent", omen.opponents.values()), "Name an opponent.")
    profile = omen.opponents[key]
    ep = walk.number("ep", 1, omen.rules.experience.highest, profile.ep)
    armed = walk.given("armed-with", id_in("weapon", omen.weapons.values()), None)
    return with_odds(
        omen, build_opponent(omen, walk, profile, ep, omen.weapons[armed] if armed else None), party_of(walk)
    )


def build_npc(omen: Omen, walk: Walk) -> Npc:
    return introduced(omen, walk, asked_opponent(omen, walk))


NPC: Kind[Omen, Npc] = Kind(
    build_npc,
    "Stat blocks, with the chance of each outcome band.",
    (*OPPONENT, *persona(), COUNT, CARDS, *PARTY),
    ("soldat", "gratroll --ep 30 --count 4 --cards"),
    joins_party=True,
    played=lambda omen, npc, _: meeting(omen, [(1, own_name(npc))]),
    subject=known_name,
    per_pdf_part=48,
)
