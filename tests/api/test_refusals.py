"""An answer that is set aside says why in the language in use."""

from dataclasses import replace

import pytest

from builder.api import Builder, Settings
from builder.api.resources import SHARED


@pytest.mark.parametrize(
    ("game", "address", "answer", "says"),
    [
        ("ndd", "bought", ["Mors ring"], "Mors ring: det er ikke til salg her."),
        ("omen", "bought", ["Mors ring"], "Mors ring: det är inte till salu här."),
        ("ndd", "shield", "bidskjoldet", "det kan ikke vælges her."),
    ],
)
def test_what_is_not_offered_is_refused_in_the_games_language(game, address, answer, says):
    made = Builder(Settings(), caches=SHARED)
    save = made.without_answer(made.generate(game, "character", seed="a").built().saved(), address)
    save = replace(save, items=(replace(save.items[0], set_aside={address: answer}),))
    [question] = [each for each in made.questions(save) if each.address == address]
    assert says in question.complaint
