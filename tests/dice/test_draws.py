"""Known answers from release 1. Maps, plans' parties and all that a file leaves out hang on them."""

import pytest

from builder.dice.draws import Draws
from builder.engine.answers import fingerprint


@pytest.mark.parametrize(
    ("seed", "address", "first"),
    [
        ("korsvang", "1/class", [591381782, 309692725, 410727621]),
        ("Sværd", "2/day-3/table~day-3:1", [599169983, 802088031, 479067073]),
        ("map", "0,0/1/cave", [882926272, 255027180, 942471145]),
        ("", "", [441331480, 280369824, 287878708]),
    ],
)
def test_an_address_gives_the_draws_that_it_always_has(seed, address, first):
    draws = Draws(seed, address)
    assert [draws.below(10**9) for _ in first] == first


def test_each_way_to_draw_uses_the_stream_as_it_always_has():
    draws = Draws("a", "b")
    assert draws.between(3, 18) == 8
    assert draws.pick("abcdef") == "c"
    assert draws.weighted("abc", [1, 10, 100]) == "c"
    assert draws.shuffled(range(8)) == [0, 3, 6, 2, 7, 4, 5, 1]


def test_a_rolled_answer_has_the_fingerprint_that_it_always_has():
    assert fingerprint("class", "dvaerg") == "2ih2f"
    assert fingerprint("gear", ["reb", "telt"]) == "fznos"
    assert fingerprint("scores", {"str": 9, "int": 12}) == "dwxwd"
