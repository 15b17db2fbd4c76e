"""The labels in tables/app."""

import re
from collections import Counter
from string import Formatter

import pytest
from werkzeug.exceptions import default_exceptions

from builder.api import Builder
from builder.api.formats import FORMATS
from builder.base.bundled import bundled
from builder.web.forms import ELSEWHERE
from builder.web.site import PREFERENCES
from builder.web.words import labels
from tests.web.visiting import said

CODE = bundled("tables").parent / "builder"
KINDS = [each for game in ("ndd", "omen", None) for each in Builder().kinds(game).items()]


def text_of(*places):
    files = (file for folder, pattern in places for file in folder.rglob(pattern))
    return "\n".join(each.read_text(encoding="utf-8") for each in files)


def app_source():
    looks = bundled("templates")
    return text_of((CODE / "web", "*.py"), (looks / "app", "*.html"), (looks / "site", "*.js"))


def test_every_label_has_three_languages_with_the_same_blanks():
    for key, label in labels().items():
        assert set(label) == {"da", "sv", "en"} and all(label.values()), key
        blanks = {frozenset(it[1] for it in Formatter().parse(each) if it[1]) for each in label.values()}
        assert len(blanks) == 1, key


def test_no_key_is_given_twice():
    keys = Counter(re.findall(r"(?m)^(\w+):", text_of((bundled("tables") / "app", "*.yaml"))))
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_kind_variant_and_parameter_has_a_label():
    for name, kind in KINDS:
        assert {f"kind_{name}", f"about_kind_{name}"} <= labels().keys()
        # The version for the players is a download, not a choice on the form.
        offered = [key for key, it in kind.variants.items() if not it.is_handout]
        for variant in ("plain", *offered) if offered else ():
            assert f"variant_{name}_{variant}".replace("-", "_") in labels()
        for each in (it for it in kind.parameters if it.role != "party" and it not in ELSEWHERE):
            assert {f"field_{name}_{each.name}", f"field_{each.name}"} & labels().keys(), (name, each.name)


def test_every_label_that_is_asked_for_is_there():
    asked = re.findall(r"""\b(?:say|refusal)\(\s*["'](\w+)["'](?!\s*~)""", app_source())
    assert asked and set(asked) - labels().keys() == set()


def test_no_label_is_unused():
    source = app_source()
    everything = source + text_of((CODE, "*.py"))
    used = set(re.findall(r"""["'](\w+)["']""", source))
    used |= {f"error_{each}{end}" for each in default_exceptions for end in ("", "_text")}
    used |= {"spring", "summer", "autumn", "winter", *PREFERENCES}
    used |= {f"{key}_{each}" for key, values in PREFERENCES.items() for each in values}
    used |= {f"{start}format_{each}" for start in ("", "about_") for each in (*FORMATS, *used)}
    for name, kind in KINDS:
        for key in (f"kind_{name}", *(f"variant_{name}_{each}" for each in ("plain", *kind.variants))):
            used |= {f"{start}{key}".replace("-", "_") for start in ("", "about_")}
        for start in ("field", "hint"):
            used |= {f"{start}{of}_{each.name}" for of in ("", f"_{name}") for each in kind.parameters}
    used |= set(re.findall(r"words\.(\w+)", text_of((bundled("templates") / "site", "*.html"))))
    used |= {f"{each}_in_browser" for each in labels()}
    # The rest are a prefix in the app's source, and an ending that the program knows from elsewhere.
    prefixes = set(re.findall(r"""["'](\w+_)(?:["'] ~|\{)""", source)) - {"field_", "hint_", "variant_"}
    words = set(re.findall(r"\w+", everything.replace("-", "_"))) | set(re.findall(r"[^\W_]+", everything))

    def is_built(key):
        endings = (key.removeprefix(each) for each in prefixes if key.startswith(each))
        return any(each in words or set(each.split("_")) <= words for each in endings)

    assert [key for key in labels() if key not in used and not is_built(key)] == []


@pytest.mark.parametrize(
    ("spoken", "language"), [("da-DK,en;q=0.5", "da"), ("de,sv;q=0.8", "sv"), ("de", "en")]
)
def test_the_browsers_language_is_used_until_one_is_chosen(master, spoken, language):
    def page():
        return master.ask("/nowhere", headers={"Accept-Language": spoken}).words

    assert said("error_404_text", language) in page()
    master.post("/preferences", language="sv")
    assert said("error_404_text", "sv") in page()


def test_each_visitor_has_their_own_language(shared):
    player = shared.player()
    assert said("you_are_in", "da") in player.post("/preferences", language="da").words
    assert said("you_are_in") in shared.player().get("/").words
    assert said("make_a_hero") in shared.master.get("/").words
