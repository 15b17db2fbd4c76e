"""What the build writes."""

import gzip
import json
import re
from html import unescape

import pytest

from scripts.build_site.places import ROOT
from scripts.build_site.site import build
from scripts.build_site.steps import PACKAGES
from tests.browser.profile import version_of


@pytest.mark.parametrize(("language", "word"), [("da", "skrifter"), ("sv", "typsnitt"), ("en", "fonts")])
def test_it_has_the_licence_of_each_thing_that_it_ships(built, language, word):
    page = unescape((version_of(built) / "static" / f"licences-{language}.html").read_text(encoding="utf-8"))
    assert word in re.search("<h2>(.*?)</h2>", page)[1]
    folds = re.findall(r"<summary><span>(.*?)</span>.*?<pre>(.*?)</pre>", page, re.DOTALL)
    texts = {re.sub(r" \d.*", "", name).lower().replace("_", "-"): text for name, text in folds}
    fonts = ("alegreya", "alegreya sans", "cinzel")
    for name in (*PACKAGES.split(), "saga builder", *fonts, "mpl-2.0", "python-2.0.1"):
        assert len(texts[name]) > 500, name


def test_it_has_nothing_of_the_machine_that_built_it(built):
    for part in version_of(built).glob("parts/*.bin"):
        data = gzip.decompress(part.read_bytes())
        assert str(ROOT).encode() not in data
        assert not [path for path, _ in json.loads(data.partition(b"\n")[0]) if "x86_64" in path]


def test_a_folder_that_holds_something_else_is_left_alone(tmp_path):
    (tmp_path / "index.html").write_text("Our club")
    with pytest.raises(SystemExit, match="other than a site"):
        build(tmp_path)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["Our club"]
