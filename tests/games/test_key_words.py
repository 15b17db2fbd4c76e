"""Every room names the one to three words of its read-aloud text that are set in bold."""

import re

import pytest

from builder.api import Settings, generate


def stands_in(word, text):
    prose = re.sub(r"\{[^}]*\}", "{}", text)
    return bool(word and re.search(rf"(?<!\w){re.escape(word)}(?!\w)", prose))


@pytest.mark.parametrize(("game", "language"), [("ndd", "da"), ("ndd", "en"), ("omen", "sv"), ("omen", "en")])
def test_every_room_and_lair_has_one_to_three_key_words_from_its_text(game, language):
    content = generate(game, "reference", settings=Settings(language)).content
    lairs = {f"the lair of {key}": plot.site.lair for key, plot in content.plots.items()}
    assert content.rooms
    assert lairs
    faulty = {}
    for key, room in {**content.rooms, **lairs}.items():
        words = [word.strip() for word in room.key_words.split(",")]
        if len(words) > 3 or not all(stands_in(word, room.text) for word in words):
            faulty[key] = words
    assert faulty == {}
