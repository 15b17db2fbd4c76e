"""Seasons, and adventures that suit the party."""

import re

import pytest

from builder.api import Settings, generate

ENGLISH = Settings(language="en")


def journeys(game, season, route="30 known plains forage", count=3):
    return generate(
        game, "travel", {"route": route, "season": season, "count": count}, seed="a", settings=ENGLISH
    )


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_winter_is_never_mild_and_no_other_season_has_its_snow(game):
    def skies(season):
        return {
            f"{leg.weather.name} {leg.weather.text}".lower()
            for each in journeys(game, season).items
            for leg in each.legs
        }

    assert not any(re.search(r"mild|muggy|soft air|\brain\b(?<!no rain)", each) for each in skies("winter"))
    assert any("snow" in each for each in skies("winter"))
    assert not any(re.search("snow|frost|sleet", each) for each in skies("summer"))
    assert not any("drift" in each and "snow" in each for each in skies(None))


@pytest.mark.parametrize("game", ["ndd", "omen"])
@pytest.mark.parametrize("season", ["spring", "summer", "autumn", "winter"])
def test_every_event_belongs_in_the_season(game, season):
    run = journeys(game, season, "20 unknown forest", 1)
    assert all(season in (run.content.events[leg.scene.id].seasons or [season]) for leg in run.items[0].legs)
    assert all(leg.weather.weight_in(season) for leg in run.items[0].legs)


@pytest.mark.parametrize(("season", "each"), [(None, 3), ("summer", 3), ("autumn", 4), ("winter", 1)])
def test_a_forager_in_ndd_finds_by_the_season(season, each):
    for leg in journeys("ndd", season, count=1).items[0].legs:
        lucky = sum(check.die + check.bonus >= leg.rolls.dc + 4 for check in leg.rolls.checks)
        assert leg.rolls.rations_found == lucky * each


@pytest.mark.parametrize(("season", "against"), [(None, 9), ("spring", 9), ("autumn", 6), ("winter", 12)])
def test_foraging_in_omen_has_the_seasons_motstand(season, against):
    [leg] = journeys("omen", season, "1 known forage", 1).items[0].legs
    assert {each.against for each in leg.rolls.foragers} == {against}


@pytest.mark.parametrize("game", ["ndd", "omen"])
def test_the_unrolled_weather_table_leads_only_to_its_own_rows(game):
    for season in (None, "winter"):
        [tables] = generate(
            game, "travel", {"route": "1 known", "tables": True, "season": season}, seed="a"
        ).items
        rows = {each.id for each in tables.weather}
        assert all(tables.tomorrow[key].keys() <= rows for key in rows)


@pytest.mark.all_fights
@pytest.mark.parametrize(
    ("game", "rank", "ranks"), [("ndd", "party_level", (1, 9)), ("omen", "party_ep", (15, 50))]
)
def test_adventures_are_a_real_fight_and_not_a_deadly_one_at_any_level(game, rank, ranks):
    for each in ranks:
        run = generate(
            game, "travel", {"route": "1 known forest", "tables": True, rank: each}, seed="a"
        ).built()
        assert not any(event.opponents for event in run.content.events.values() if event.kind == "adventure")
        answers, guarded = (
            run.saved().items[0].values,
            [key for key, it in run.content.events.items() if it.guardians],
        )
        lineups = [answers[key]["opponents"] for key in guarded if key in answers][:5]
        fights = [generate(game, "encounter", {"with": it, rank: each}, seed="a").items[0] for it in lineups]
        assert len(fights) == 5
        assert {fight.danger for fight in fights} <= {"easy", "fair"}


def test_a_pack_may_remove_a_weather_that_others_lead_to(tmp_path):
    (tmp_path / "pack.yaml").write_text("id: ours\ngame: ndd")
    (tmp_path / "less.yaml").write_text("weather: {fog: {remove: true}}")
    options = {"route": "30 known plains", "season": "winter"}
    [journey] = generate("ndd", "travel", options, seed="a", settings=Settings(packs=[tmp_path])).items
    assert "fog" not in {leg.weather.id for leg in journey.legs}


@pytest.mark.parametrize(
    ("opponents", "kinds", "has_orc"),
    [("{add: [{id: ork}]}", 2, True), ("[{id: ork}]", 1, True), ("", 0, False)],
)
def test_a_pack_adds_to_an_adventures_guardians_or_replaces_them(tmp_path, opponents, kinds, has_orc):
    (tmp_path / "pack.yaml").write_text("id: ours\ngame: ndd")
    (tmp_path / "more.yaml").write_text(
        f"events: {{last-post-house: {{extend: true, opponents: {opponents}}}}}"
    )
    options = {"route": "1 known forest", "tables": True}
    run = generate("ndd", "travel", options, seed="a", settings=Settings(packs=[tmp_path])).built()
    met = run.saved().items[0].values.get("last-post-house", {}).get("opponents", {})
    assert (len(met), "ork" in met) == (kinds, has_orc)
