"""What the app's dice, pencils and journeys ask of the API."""

import pytest

from builder.api.stepping import answer_at

ROUTE = "6 unknown"


def open_questions(api, save):
    return [each.address for each in api.questions(save) if each.answered_by is None]


@pytest.mark.parametrize(
    ("game", "address"), [("ndd", "class"), ("ndd", "look"), ("omen", "archetype"), ("omen", "name")]
)
def test_a_new_roll_gives_another_answer_and_leaves_the_open_ones_open(api, game, address):
    start = api.generate(game, "character", seed="test").save
    save = api.with_new_roll(start, address)
    assert answer_at(save, address) == answer_at(api.with_roll(start, address), address)
    for _ in range(3):
        before, save = save, api.with_new_roll(save, address)
        assert answer_at(save, address) != answer_at(before, address)
    assert address not in open_questions(api, save)
    assert {"drive", "bond"} <= set(open_questions(api, save))


def test_a_new_roll_replaces_the_persons_answer_and_no_other(api):
    save = api.with_answer(api.generate("ndd", "character", seed="test").built().saved(), "name", "Ada")
    before, after = (each.items[0].values for each in (save, api.with_new_roll(save, "name")))
    assert {key for key in before if before[key] != after[key]} == {"name"}


def test_parts_are_the_rolled_answers_under_an_address(api):
    save = api.generate("ndd", "npc", {"name": "ork", "count": 2}, seed="test").built().saved()
    parts = {each.address: each for each in api.parts(save)}
    assert set(parts) == {f"{nth}/{path}" for nth in (1, 2) for path in ("name", "manner", "want")}
    assert all(each.value == answer_at(save, address) for address, each in parts.items())
    assert [each.address for each in api.parts(save, "2")] == [each for each in parts if each[0] == "2"]
    [manner] = api.parts(save, "2/manner")
    assert manner.takes_text and manner.value in (each.id for each in manner.options)
    assert parts["1/name"].takes_text and not parts["1/name"].options


def meets_opponents(save):
    return "members" in save.dumps()


def test_an_omen_journey_that_meets_opponents_asks_only_dice(api):
    runs = (api.generate("omen", "travel", {"route": ROUTE}, seed=str(nth)) for nth in range(20))
    save = next(each.save for each in runs if meets_opponents(each.built().saved()))
    while question := api.step(save).question:
        assert question.type == "number", question.address
        save = api.with_roll(save, question.address)
    assert meets_opponents(api.with_roll(save))


def test_an_omen_campaigns_road_asks_only_dice(api, tmp_path):
    campaign = api.new_campaign(tmp_path / "ours.saga", "omen", seed="test")
    campaign.add([api.generate("omen", "character", {"count": 2}, seed="test").save])
    options, road = {"route": ROUTE, "campaign": campaign}, campaign.road
    runs = (api.generate("omen", "travel", options, seed=str(nth)) for nth in range(20))
    road.set_out(
        ROUTE, seed=next(str(nth) for nth, it in enumerate(runs) if meets_opponents(it.built().saved()))
    )
    while questions := road.now().questions:
        assert {each.type for each in questions} == {"number"}, questions
        road.roll({})
    assert road.now().day == 6 and meets_opponents(road.now().run.built().saved())
