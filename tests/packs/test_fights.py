"""A pack's own fight rules are played, and none can crash or hang a fight."""

import pytest

from builder.api import Settings, generate

pytestmark = pytest.mark.all_fights

FIGURES = "threshold: 9, wounds: 3, defence: 11, resistance: 10, morale: 20"
BITE = "{name: Bite, bonus: 3, damage: 1d6}"


@pytest.fixture
def encounter(tmp_path_factory):
    def measure(game, content, foes):
        folder = tmp_path_factory.mktemp("pack")
        (folder / "pack.yaml").write_text(f"id: ours\ngame: {game}\n", encoding="utf-8")
        (folder / "content.yaml").write_text(content, encoding="utf-8")
        options = {"with": [foes], "party_size": 2}
        return generate(game, "encounter", options, seed="a", settings=Settings("en", packs=[folder])).items[
            0
        ]

    return measure


def toad(rules):
    trait = f"{{name: Odd, text: Odd., fight: [{rules}]}}"
    return f"monsters: {{toad: {{name: Toad, {FIGURES}, attacks: [{BITE}], trait: {trait}}}}}"


@pytest.mark.parametrize(
    ("rules", "win"),
    [
        ("{when: wounded, me: {wounds: -1}}, {when: wounded, me: {damage: 1}}", None),
        ("{when: stunt, free: true, me: {out: true}}", 1),
        ("{when: start, me: {rises_after: 1, held: true}}", 1),
        ("{targets: 2, foe: {damage: 99}}, {when: start, me: {only_wounds: true, defence: 99}}", 0),
    ],
)
def test_odd_rules_in_ndd(encounter, rules, win):
    estimate = encounter("ndd", toad(rules), "toad:1").estimate
    assert estimate.rounds < 20
    assert win is None or estimate.win == pytest.approx(win, abs=0.02)


@pytest.mark.parametrize("dice", ["150d2", "21d6kh3", "11d6!"])
def test_weapons_with_more_dice_than_have_exact_odds(encounter, dice):
    content = toad("").replace("1d6", dice).replace("bonus: 3", "bonus: 30")
    assert encounter("ndd", content, "toad:1").estimate.someone_dies > 0


@pytest.mark.parametrize("change", ["{strain: 2T6}", "{dice: 3, damage_bonus: 3}"])
def test_a_venom_in_omen_makes_the_fight_worse(encounter, change):
    def win(rules):
        special = f"{{name: Venom, text: Burns., fight: [{rules}]}}"
        content = f"creatures: {{gratroll: {{extend: true, special: {special}}}}}"
        return encounter("omen", content, "gratroll:1").estimate.win

    assert win(f"{{when: hurts, foe: {change}}}") < win("") - 0.05


def test_a_rewritten_trait_loses_the_shipped_rules_and_a_translated_one_keeps_them(encounter):
    def measured(text):
        return encounter(
            "ndd", f"monsters: {{ellepige: {{extend: true, trait: {{text: {text}}}}}}}", "ellepige:2"
        )

    rewritten, translated = measured("Blushes."), measured("{de: Errötet.}")
    assert (*rewritten.left_out[0].names, *translated.left_out[0].names) == (
        "Hollow back",
        "Hollow back (threshold 4 from behind)",
    )
    assert rewritten.estimate.win > translated.estimate.win + 0.1
