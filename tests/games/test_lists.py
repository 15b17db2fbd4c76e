import pytest


@pytest.mark.parametrize("game", ["ndd", "omen"])
@pytest.mark.parametrize("output_format", ["json", "text"])
def test_listed_events_have_no_raw_references(builder, game, output_format):
    finished = builder(game, "list", "events", "--format", output_format)
    assert finished.code == 0
    assert "[[" not in finished.out


def test_listed_arms_have_their_figures(items):
    def listed(game, kind):
        return {each["id"]: each for each in items(game, "list", kind)}

    assert listed("ndd", "weapons")["svaerd"]["damage"] == "1d8"
    assert all(each["defence"] > 0 for each in listed("ndd", "armour").values())
    weapons = listed("omen", "weapons")
    assert (weapons["svard"]["value"], weapons["dolk"]["value"]) == (3, 2)
    assert all(each["value"] > 0 or each["shield"] for each in listed("omen", "armour").values())


def test_a_search_finds_every_word_in_either_language_and_names_first(items):
    assert items("ndd", "list", "topics", "--search", "MORALE", "--lang", "da")[0]["id"] == "morale"
    assert [each["id"] for each in items("ndd", "list", "classes", "--search", "dværg axe")] == ["dvaerg"]
