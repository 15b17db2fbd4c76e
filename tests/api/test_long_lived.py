"""One Builder in a process that has threads, and that stays up."""

import gc
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import pytest

from builder.api import Builder, InputError, Settings, render
from builder.api.resources import SHARED
from builder.content import pack as packs
from builder.render import child

JOBS = [
    ("ndd", "character", {"level": 6, "count": 3}, "html"),
    ("omen", "character", {"ep": 30}, "md"),
    ("ndd", "travel", {"route": "3 unknown forest forage"}, "text"),
    ("omen", "encounter", {"party_size": 2}, "json"),
    ("ndd", "dungeon", {"rooms": 4}, "yaml"),
    (None, "table", {"table": "ndd/looks", "count": 5, "unique": True}, "text"),
    (None, "roll", {"dice": "4d6kh3", "odds": True}, "pdf"),
    ("omen", "npc", {"name": "soldat"}, "pdf"),
]


@pytest.fixture
def pack(tmp_path):
    (tmp_path / "templates" / "shared").mkdir(parents=True)
    (tmp_path / "pack.yaml").write_text("id: ours\n")
    return tmp_path


@pytest.fixture
def busy_threads():
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    with ThreadPoolExecutor(8) as threads:
        yield threads
    sys.setswitchinterval(before)


def test_eight_threads_give_the_results_that_one_does(busy_threads):
    def work(builder, job):
        (game, kind, options, output_format), language, seed = job
        builder = builder.with_settings(Settings(language=language))
        save = builder.generate(game, kind, options, seed=seed).save
        if question := builder.step(save).question:
            save = builder.with_roll(save, question.address)
        return render(builder.open(save), output_format)

    # Each job has a twin that shares its content, or one that shares its dice.
    twins = cycle([(None, "b"), ("en", "a")])
    jobs = [(job, *each) for job in JOBS for each in ((None, "a"), next(twins))]
    alone, together = Builder(caches=SHARED), Builder()
    assert list(busy_threads.map(lambda job: work(together, job), jobs)) == [work(alone, job) for job in jobs]


def test_edits_of_a_pack_leave_memory_flat(pack):
    (pack / "templates" / "shared").rmdir()
    (pack / "templates").rmdir()
    builder = Builder(Settings(packs=[pack], language="en"))

    def in_use_after(edits):
        for nth in edits:
            (pack / "labels.yaml").write_text(f"labels: {{seed: Edit {nth}}}")
            assert f"Edit {nth}" in render(builder.generate("omen", "character", seed="a"), "text").decode()
        gc.collect()
        return sys.getallocatedblocks()

    empty = in_use_after([])
    first = in_use_after([0])
    # One copy of the content would be far more than a twentieth of what the first took.
    assert in_use_after(range(1, 5)) - first < (first - empty) / 20


def test_the_shipped_packs_are_read_once(monkeypatch):
    builder = Builder()
    assert builder.generate("ndd", "character").items
    monkeypatch.delattr(packs, "read_bytes")
    assert builder.generate("ndd", "character").items


ENDLESS = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
HOARDING = '{% set n = namespace(s="x") %}{% for _ in range(40) %}{% set n.s = n.s ~ n.s %}{% endfor %}'


@pytest.mark.parametrize(
    ("template", "says"),
    [
        (ENDLESS, "endless loop"),
        pytest.param(
            HOARDING, "limit of 50 MB", marks=pytest.mark.skipif(sys.platform != "linux", reason="Linux")
        ),
    ],
    ids=["time", "memory"],
)
def test_a_packs_template_is_limited_in_any_thread(pack, busy_threads, monkeypatch, template, says):
    monkeypatch.setattr(child, "SECONDS", 0.5)
    monkeypatch.setattr(child, "MEMORY_BYTES", 50 << 20)
    (pack / "templates" / "shared" / "roll.html").write_text(template)
    run = Builder(Settings(packs=[pack])).generate(None, "roll", {"dice": "d6"})
    with pytest.raises(InputError, match=says):
        busy_threads.submit(render, run, "text").result()


def test_a_child_that_cannot_limit_itself_is_ended(pack, monkeypatch):
    monkeypatch.setattr(child, "_SECONDS_TO_START", 1)
    monkeypatch.setattr(child, "_CLOCK_FACTOR", 0)
    (pack / "templates" / "shared" / "roll.html").write_text(ENDLESS)
    with pytest.raises(InputError, match="endless loop"):
        render(Builder(Settings(packs=[pack])).generate(None, "roll", {"dice": "d6"}), "text")


def test_the_child_takes_no_module_from_the_current_folder(pack, monkeypatch):
    (pack / "templates" / "shared" / "roll.html").write_text("<p>Ours</p>")
    (pack / "jinja2.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(pack)
    assert b"Ours" in render(Builder(Settings(packs=[pack])).generate(None, "roll", {"dice": "d6"}), "text")


def test_a_packs_copy_of_a_macro_file_gets_the_macros_that_it_lacks(pack):
    (pack / "templates/shared/parts.html").write_text(
        "{% macro masthead(title, more) %}<p>Ours</p>{% endmacro %}"
    )
    text = render(Builder(Settings(packs=[pack], language="en")).generate("ndd", "character"), "text")
    assert text.startswith(b"Ours")
    assert b"Weapons" in text


def test_plain_css_needs_no_child_process(pack, monkeypatch):
    monkeypatch.delattr(subprocess, "run")
    (pack / "templates" / "shared" / "extra.css").write_text("h1 { color: #234a2f }")
    assert b"#234a2f" in render(
        Builder(Settings(packs=[pack])).generate(None, "roll", {"dice": "d6"}), "html"
    )


def test_a_builder_that_is_held_until_exit_leaves_nothing_behind(tmp_path, monkeypatch):
    program = (
        "import sys\n"
        "from builder.api import Builder, render\n"
        "sys.held = Builder()\n"
        "render(sys.held.generate('ndd', 'character'), 'pdf')\n"
    )
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert (done.stderr, list(scratch.iterdir())) == ("", [])
