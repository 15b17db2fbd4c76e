"""Errors and warnings in Danish and Swedish: the catalogue follows the source, and real ones translate."""

import ast
import re
import subprocess
import sys
from functools import cache, partial
from pathlib import Path

import pytest
import yaml

from builder.api import Builder, InputError, Settings, generate, warnings_of
from builder.api.messages import BLANK, SENTENCES, catalogue, in_language

ROOT = Path(__file__).parents[2]
FILES = sorted((ROOT / "tables" / "messages").glob("*.yaml"))
LANGUAGES = ("da", "sv")
GAP = "…"

# Front ends word their own messages. The rest write reports, schemas and other programs' formats.
WITHOUT_MESSAGES = (
    *("cli/", "web/", "server/serving.py", "server/gate.py", "api/doctor.py", "api/schemas.py"),
    *("content/tables/writers/", "render/pages.py", "render/paging/"),
)
HELP_AND_BUGS = re.compile(
    r"Parameter|Kind|Game|argument|called|opponent|party|(?!get_)\w+_kind|(Type|Attribute|Assertion)Error"
)
CODE = re.compile(
    r"\b(SELECT|PRAGMA|INSERT|DELETE|REPLACE|BEGIN|UPDATE|CREATE|AND)\b"
    r"|\(\?|= \?|^--|^sudo |^#|\w\[\w.*\]$|\|"
)
WORD_LIST = re.compile(r"(?!.* (?:the|a|is|has|it) )([a-z.-]+ ){7,}[a-z.-]+")
# How the other strings with words in them start.
NOT_MESSAGES = (
    *("Saga Builder", "Hex Describe", "Inspiration Pad", "Mac Roman", "brew install", "pacman -S", "/ZaDb"),
    *("format_version:", "number, step", "const tables", "textarea {", '"2 known', "… Mana.", "… Hx"),
    *("Page %d", "Unknown section", "limit exceeded", "end of stream", "mapping values are", "i alt"),
    *("Alegreya Sans", "\n@font-face", "<?xml", "@page {", "… width="),
)
# Sources and entries that are cut in different places, so that neither can be told from the other.
CUT_OTHERWISE = {
    "…, line …": "…, line …:",
    "In …: …": "In …:",
    "Say which game it is for: `game: …`.": "Say which game it is for: …",
    "` or `game: ": "… or …",
    " and … more": "… and … more",
    " and more": "… and more",
    "The text must have from 1 to … characters.": "The … must have from 1 to … characters",
    "… for …": "kind for …|section for …",
    "Unknown … ….…": "Unknown … …",
    "… … may be a date. …": "… may be a date",
    "The column … …": "The column … is read as chances",
    "it needs a password. Open it in a PDF viewer, and save a copy without one": "it needs a password",
    "it is encrypted. Open it in a PDF viewer, and save a copy without encryption": "it is encrypted",
    "… runs backwards. Write …-….": "Write …-…",
}
# Where the noun of a message stands among a function's arguments, and the group that must have it.
NOUNS = {
    **dict.fromkeys(("unknown", "find", "id_in", "word", "one_of"), (0, "noun")),
    "choose": (1, "noun"),
    "get_kind": (2, "noun"),
    "plain": (1, "expected"),
    "file_in": (2, "expected"),
    "within": (0, "amount"),
    "lacks": (0, "owned"),
    "limit": (0, "parts"),
    "_text": (0, "field"),
}


def text_of(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(text_of(each) for each in node.values)
    if isinstance(node, ast.FormattedValue):
        return GAP + "'s" * (called(node.value) == "whose")
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def called(node):
    return getattr(node.func, "id", getattr(node.func, "attr", "")) if isinstance(node, ast.Call) else ""


def strings_in(node):
    """All but docstrings, help texts, a schema's descriptions and patterns."""
    if isinstance(node, ast.Expr) and text_of(node.value) is not None:
        return
    if HELP_AND_BUGS.fullmatch(called(node)) or called(node) == "compile":
        return
    if isinstance(node, ast.keyword) and node.arg == "help":
        return
    if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", "").startswith("about"):
        return
    if (text := text_of(node)) is not None and not isinstance(node, ast.FormattedValue):
        yield text
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.JoinedStr):
        children = [each for each in children if not isinstance(each, ast.Constant)]
    elif isinstance(node, ast.Dict):
        children = [x for key, x in zip(node.keys, node.values, strict=True) if text_of(key) != "description"]
        children += filter(None, node.keys)
    for child in children:
        yield from strings_in(child)


@cache
def sources():
    paths = {path.relative_to(ROOT / "builder").as_posix(): path for path in ROOT.glob("builder/**/*.py")}
    return {
        name: ast.parse(path.read_bytes())
        for name, path in sorted(paths.items())
        if not name.startswith(WITHOUT_MESSAGES)
    }


@cache
def labels():
    paths = [ROOT / "tables/common/labels.yaml", *ROOT.glob("tables/*/book/labels.yaml")]
    return {key: text for path in paths for key, text in yaml.safe_load(path.read_bytes())["labels"].items()}


def calls(*names):
    for file, tree in sources().items():
        yield from ((file, node) for node in ast.walk(tree) if called(node) in names)


@cache
def messages():
    """File and text. A reason is a label, whose English is what an error has."""
    found = [(file, text) for file, tree in sources().items() for text in strings_in(tree)]
    found += [
        (file, re.sub(BLANK, GAP, labels()[text_of(call.args[0])]["en"]))
        for file, call in calls("reason")
        if call.args and text_of(call.args[0])
    ]
    return [
        (file, text)
        for file, text in found
        if re.search(r"[A-Za-z]{2}[,.:]? | [A-Za-z]{2}", text)
        and not CODE.search(text)
        and not WORD_LIST.fullmatch(text)
        and not text.startswith(NOT_MESSAGES)
    ]


def sentences(text):
    """Without the blanks that stand for whole sentences, or for an address."""
    parts = re.split(rf"(?<=[^.][.?])(?: |(?={GAP}))|\n", text.strip())
    parts = [re.sub(rf"^{GAP}:? (?=[A-Z][a-z]* )", "", part).removesuffix(".") for part in parts]
    return [part for part in parts if re.search("[A-Za-z]{2}", part)]


@cache
def scraps(file):
    return {text.strip().removesuffix(".") for text in strings_in(sources()[file])}


def fits(file, source, entry):
    """An entry may spell out a blank with another string of the file, and may end at a lead-in's colon."""
    if source == entry or source == f"{entry} {GAP}" or f"{source}:" == entry:
        return True
    first, gap, rest = source.partition(GAP)
    if not gap or not entry.startswith(first):
        return False
    entry = entry[len(first) :]
    return any(fits(file, rest, entry[len(x) :]) for x in (GAP, "", *scraps(file)) if entry.startswith(x))


def written(*, foreign):
    for path in FILES:
        if foreign or path.stem != "foreign":
            for group, entries in yaml.safe_load(path.read_bytes()).items():
                yield from ((path.name, group, entry) for entry in entries)


@cache
def english():
    return [(group, sentences(re.sub(BLANK, GAP, entry["en"]))) for _, group, entry in written(foreign=False)]


@cache
def put_together():
    """Sentences with a phrase of a group in its blank, such as "Expected a whole number, not …"."""
    return {
        re.sub(BLANK, GAP, entry.texts["en"].replace(blank[0], phrase.texts["en"])).removesuffix(".")
        for entry in catalogue()[SENTENCES]
        for blank in re.finditer(BLANK, entry.texts["en"])
        if blank[2] == "expected"
        for phrase in catalogue()["expected"]
    }


def is_covered(file, text):
    left = sentences(text)
    is_whole = re.match(rf" ?[A-Z{GAP}`*<].*[.?]( ?{GAP})*$", text)
    if not is_whole or text.startswith(f"{GAP}."):
        # A scrap of a sentence is translated by itself, or with the sentences that it goes into.
        return any(". ".join(left) in ". ".join(parts) for _, parts in english()) or any(
            len(parts) == len(left) and all(map(partial(fits, file), left, parts)) for _, parts in english()
        )
    while left:
        fitting = [
            len(parts)
            for group, parts in english()
            if group == SENTENCES
            and 0 < len(parts) <= len(left)
            and all(map(partial(fits, file), left, parts))
        ]
        if not fitting and left[0] not in put_together():
            return False
        left = left[max(fitting, default=1) :]
    return True


def test_every_message_in_the_source_is_in_the_catalogue():
    missing = [
        f"builder/{file}: {text}"
        for file, text in messages()
        if text not in CUT_OTHERWISE and not is_covered(file, text)
    ]
    assert not missing, "Add these to tables/messages, or else to NOT_MESSAGES:\n" + "\n".join(missing)


def test_every_noun_that_a_message_is_given_is_in_its_group():
    missing = []
    for file, call in calls(*NOUNS):
        place, group = NOUNS[called(call)]
        text = text_of(call.args[place]) if place < len(call.args) else None
        known = {re.sub(BLANK, GAP, each.texts["en"]) for each in catalogue()[group]}
        if text and re.search("[a-z]{2}", text) and text not in {*known, *CUT_OTHERWISE}:
            missing.append(f"builder/{file}: {text} (under {group})")
    assert not missing, "Add these to tables/messages:\n" + "\n".join(missing)


def test_the_catalogue_has_nothing_that_the_source_has_not():
    ours = {(file, each) for file, text in messages() for each in sentences(text)}
    known = {each for _, each in ours}.union(labels(), *map(scraps, sources()))
    known.update(*(CUT_OTHERWISE.get(text, "").split("|") for _, text in messages()))
    # The schemas are passed over, but for the noun of their one message.
    known.add("kind of file")
    stale = [
        f"{group}: {part}"
        for group, parts in english()
        for part in parts
        if part not in known
        and not any(each.startswith(f"Expected {part},") or fits(file, each, part) for file, each in ours)
    ]
    assert not stale, "Remove these from tables/messages:\n" + "\n".join(stale)


def test_each_entry_has_both_translations_with_the_same_blanks():
    seen = set()
    for file, group, entry in written(foreign=True):
        assert list(entry) == ["en", *LANGUAGES], (file, entry)
        blanks = re.findall(BLANK, entry["en"])
        assert {kind for _, kind in blanks} <= {"", "quoted", "number", *catalogue()}, entry
        for language in LANGUAGES:
            assert sorted(re.findall(BLANK, entry[language])) == sorted((x, "") for x, _ in blanks), entry
        key = group, re.sub(BLANK, GAP, entry["en"])
        assert key not in seen, entry
        seen.add(key)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_entry_is_hidden_by_another(language):
    def filled(text, kinds):
        values = {"quoted": "'Æ{}'", "number": "{}"}
        order = list(kinds)
        return re.sub(
            BLANK, lambda each: values.get(kinds[each[1]], "Æ{}").format(order.index(each[1])), text
        )

    for texts in (each.texts for each in catalogue()[SENTENCES]):
        kinds = dict(re.findall(BLANK, texts["en"]))
        message = "a.yaml: " + filled(texts["en"], kinds)
        assert in_language(message, language) == "a.yaml: " + filled(texts[language], kinds)


ENGLISH = re.compile(
    r"\b(the|is|are|not|and|or|of|from|with|it|this|a|to|you|has|must|cannot|unknown(?= )|expected"
    r"|line|more|found|did|choose|write|problems|number|whole|should|costs|nothing|allowed|be)\b",
    re.IGNORECASE,
)


def assert_translated(message, *values):
    for language in LANGUAGES:
        shown = in_language(message, language)
        assert all(value in message and value in shown for value in values), shown
        # Quotations, ids and paths are the user's or stay as they are typed. Danish has a "to" of its own.
        prose = re.sub(r"^\w+:|(?<!\w)'[^']*'|\"[^\"]*\"|`[^`]*`|\S*\w[-/_]\w\S*", "", shown)
        assert shown != message and not set(ENGLISH.findall(prose)) - {"to"}, shown


def refusal(action):
    with pytest.raises(InputError) as caught:
        action()
    return str(caught.value)


@pytest.mark.parametrize(
    ("game", "kind", "options", "values"),
    [
        ("ndd", "character", {"class": "dwraf"}, ["'dwraf'", "'Dwarf'"]),
        ("ndd", "character", {"class": "This is missing. Or not"}, ["'This is missing. Or not'"]),
        ("ndd", "character", {"level": 99}, ["99"]),
        ("ndd", "character", {"level": "many"}, ["'many'"]),
        ("ndd", "character", {"colour": "red"}, ["'colour'"]),
        ("ndd", "character", {"scores": "1,2"}, ["'1,2'"]),
        ("ndd", "character", {"name": ["a", "b"]}, []),
        ("ndd", "npc", {"name": "qqqq"}, ["'qqqq'"]),
        ("ndd", "npc", {}, []),
        ("ndd", "dungeon", {"rooms": 500}, ["500"]),
        ("ndd", "castle", {}, ["'castle'"]),
        ("ndd", "travel", {}, ["2 known, 3 unknown forest forage"]),
        ("ndd", "travel", {"route": "2 known forrest and"}, ["'2 known forrest and'"]),
        ("ndd", "travel", {"route": "known"}, ["'known'"]),
        ("ndd", "travel", {"route": "400 known"}, ["400"]),
        ("ndd", "travel", {"route": "1 known forest coast"}, ["'1 known forest coast'"]),
        ("omen", "character", {"archetype": "bard"}, ["'bard'"]),
        ("omen", "craft", {"item": "melee", "material": "cheese"}, ["'cheese'"]),
        ("chess", "character", {}, ["'chess'"]),
        (None, "roll", {"dice": "two or three"}, ["'two or three'"]),
        (None, "roll", {"dice": "5000d6"}, []),
        (None, "roll", {"dice": "4d6kh9"}, ["9"]),
        (None, "roll", {"dice": "50d6!", "odds": True}, ["50d6!"]),
    ],
)
def test_bad_options(game, kind, options, values):
    assert_translated(refusal(lambda: generate(game, kind, options, seed="a").built()), *values)


def test_a_campaigns_refusals(tmp_path):
    made, name = Builder(Settings()), "Dr. Åse"
    campaign = made.new_campaign(tmp_path / "k.saga", "ndd")
    assert_translated(refusal(campaign.redo))
    campaign.add([made.generate("ndd", "character", {"name": name}, seed="a").built().saved()])
    assert_translated(refusal(lambda: campaign.buy(name, "Mors ring", price=900_000)), name, "Mors ring")
    assert_translated(refusal(lambda: campaign.buy(name, "Mors ring")), "'Mors ring'")
    assert_translated(refusal(lambda: campaign.sell(name, "the moon")), name, "'the moon'")
    assert_translated(refusal(lambda: campaign.remove("Nobody")), "'Nobody'")
    assert_translated(refusal(lambda: campaign.note("")))
    assert_translated(refusal(lambda: campaign.adjust(name, "gold", -900)), name, "900")
    assert_translated(refusal(lambda: campaign.undo(77)), "77")


@pytest.mark.parametrize(
    ("content", "values"),
    [
        ("gear:\n  rope:\n    name: Hit: 2t4\n", ["'name: Hit: 2t4'"]),
        ("gear:\n  rope: {name: [Reb\n", []),
        ("gear:\n  rope:\n    name: 'Reb\n", []),
        ("gear:\n\t- a\n b: c\n", []),
        ("gear:\n  stige:\n    name: Stige\n    prise: 3\n", ["'prise'", "'price'"]),
        ("gear:\n  stige:\n    name: Stige\n    price: dear\n  spand:\n    price: [1]\n", ["'dear'"]),
        ("gear:\n  stige:\n    name: Stige\n    price: -4\n", ["-4"]),
        ("gear:\n  stige:\n    replace: true\n", ["'stige'"]),
        ("geer:\n  stige: {}\n", ["'geer'", "'gear'"]),
    ],
)
def test_a_faulty_pack(tmp_path, content, values):
    (tmp_path / "pack.yaml").write_text("format_version: 1\nid: vores\ngame: ndd\n")
    (tmp_path / "content.yaml").write_text(content)
    message = refusal(lambda: generate("ndd", "character", settings=Settings(packs=[tmp_path])).built())
    assert_translated(message, "content.yaml", *values)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.txt", "d6\n1-3 Tåge\n3-6 Regn\n"),
        ("t.txt", "d6\n1-2 Tåge\n5-6 Regn\n"),
        ("t.txt", "d6\n1-3 Tåge\n4-6 Regn\n8-9 Sne\n"),
        ("t.txt", ""),
        ("t.json", '{"rows": [1,'),
        ("t.docx", "x"),
        ("t.xlsx", "x"),
    ],
)
def test_a_faulty_table_file(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")

    def roll():
        run = generate(None, "table", {"table": str(tmp_path / name)}).built()
        raise InputError(*warnings_of(run))

    assert_translated(refusal(roll), name)


@pytest.mark.parametrize("data", [b"%PDF-1.7\nbroken", b"name: Ylva\n", b"format_version: 99\n"])
def test_a_damaged_file(data):
    assert_translated(refusal(lambda: Builder(Settings()).load(data, "Ylva.pdf")), "Ylva.pdf")


@pytest.mark.parametrize(
    ("message", "danish", "swedish"),
    [
        (
            "class: Unknown kind of room 'class'. Did you mean 'a or b' or 'c'? "
            "Choose from: name, key and 3 more.",
            "class: Ukendt rumtype: 'class'. Mente du 'a or b' eller 'c'? Vælg mellem: name, key og 3 til.",
            "class: 'class' känns inte igen som rumstyp. Menade du 'a or b' eller 'c'? "
            "Välj bland: name, key och 3 till.",
        ),
        (
            "2 problems:\n  a.yaml, line 3: Something new. This is missing.\n"
            "  It must be from 1 to 1,000, not 0.",
            "2 problemer:\n  a.yaml, linje 3: Something new. Dette mangler.\n"
            "  Tallet skal være fra 1 til 1.000, ikke 0.",
            "2 problem:\n  a.yaml, rad 3: Something new. Det här saknas.\n"
            "  Talet måste vara från 1 till 1\u00a0000, inte 0.",
        ),
        (
            "The changes no longer fit: Bo's sheet would break the rules (Yxa needs both hands).",
            "Ændringerne passer ikke længere: Arket for Bo ville bryde reglerne (Yxa kræver begge hænder).",
            "Ändringarna passar inte längre: formuläret för Bo skulle bryta mot reglerna "
            "(Yxa kräver båda händerna).",
        ),
        (
            "The campaign has {n} \\1 already.",
            "Kampagnen har allerede {n} \\1.",
            "Kampanjen har redan {n} \\1.",
        ),
    ],
)
def test_joined_messages_keep_the_users_words_and_what_is_not_known(message, danish, swedish):
    assert [in_language(message, each) for each in ("da", "sv", "en", "de")] == [
        danish,
        swedish,
        *[message] * 2,
    ]


@pytest.mark.parametrize(
    "piece",
    ["Expected a, not ", "Unknown ' ", "a or ", " has , not ", '" \\', "a: ", "\n", "Expected x. ", "1,"],
)
def test_long_input_comes_back(piece):
    for size in (9_000, 500_000):
        assert in_language(f"Did you mean {piece * (size // len(piece))}?", "da")


def test_english_costs_nothing():
    code = (
        "import sys; from builder.api.messages import catalogue, in_language; in_language('a', 'en');"
        "sys.exit(catalogue.cache_info().currsize or 'yaml' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=False).returncode == 0
