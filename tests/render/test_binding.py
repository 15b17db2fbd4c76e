"""A batch is the same document whichever library joins it."""

import sys

import pypdf
import pytest

from builder.api import Builder, generate, printing, render
from builder.api.resources import SHARED
from builder.render import binding
from tests.viewers import fill_in


@pytest.mark.parametrize("has_pikepdf", [True, False])
def test_a_large_batch_is_joined_with_its_fields_and_its_save(tmp_path, monkeypatch, has_pikepdf):
    if has_pikepdf:
        pytest.importorskip("pikepdf")
    else:
        monkeypatch.setitem(sys.modules, "pikepdf", None)
    monkeypatch.setattr(binding, "_MANY_PARTS", 2)
    monkeypatch.setattr(printing, "_PARTS_IN_ONE", 1)
    run, file = generate("ndd", "character", {"count": 6, "fillable": True}, seed="a"), tmp_path / "six.pdf"
    file.write_bytes(render(run, "pdf"))
    pdf = pypdf.PdfReader(file)
    assert [each.title for each in pdf.outline] == [hero.name for hero in run.items]
    assert pdf.root_object["/AcroForm"]["/NeedAppearances"].value
    fill_in(file, {"0-6:gold": "777"})
    made = Builder(caches=SHARED)
    save = made.load(file.read_bytes())
    assert [hero.gold for hero in made.open(save).items] == [*(hero.gold for hero in run.items[:5]), 777]
    assert save.warnings == []
