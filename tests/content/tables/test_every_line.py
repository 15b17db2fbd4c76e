"""No line of a file is dropped, or merged with another, in silence.

Each line holds a word of its own, which is then looked for in the tables and the warnings.
"""

import json
import re
from io import BytesIO

import openpyxl
from hypothesis import example, given, settings
from hypothesis import strategies as st

from builder.base.errors import InputError

# W and w stand for the line's word, and N for the next roll.
PROSE = ["W", "w", "W:", "W.", "", "", "W goes on for some length and", "# W", "- W", "• W", "---", "W (d6)"]
NUMBERED = ["N W", "N. W", "N w", "N) W is a rather long row that", "N", "d6 W", "Roll 1d6 for W."]
CELLS = ["N|W", "N|W|x", "W|x", "W|x|y", "W|3", "W||", "|W", "N|x|N|W", "d6|W", "Result|Weight|W", "W", ""]
MARKDOWN = ["## W", "**W**", "  W", "  - W", "> W", "```", "|--|--|", "^w", "===", "Table: W"]
ROLL20 = ["!import-table --W --show", "!import-table-item --t --W --2 --", "!import-table-item --t --W", ""]
SHAPES = {
    "txt": PROSE + NUMBERED,
    "csv": [each.replace("|", ",") for each in CELLS] + PROSE[:6],
    "tsv": [each.replace("|", "\t") for each in CELLS],
    "md": PROSE + NUMBERED + MARKDOWN + [f"|{each}|" for each in CELLS[:5] * 2 + CELLS],
    "roll20": ROLL20,
    "yaml": ["- W", "- [W, x]", "- {text: W, weight: 2}", "- W # x", ""],
}


def lines_of(shapes):
    """Runs of like lines, as real files have."""
    runs = st.lists(st.tuples(st.sampled_from(shapes), st.integers(1, 3)), min_size=1, max_size=6)
    return runs.map(lambda each: [shape for shape, count in each for _ in range(count)])


def word(number):
    return f"q{chr(97 + number)}z"


def spelled_out(shapes):
    rolls = iter(range(1, 100))
    blanks = {"W": lambda n: word(n).title(), "w": word, "N": lambda _: str(next(rolls))}
    return [
        re.sub(r"\b[WwN]\b", lambda blank, n=n: blanks[blank[0]](n), shape)
        for n, shape in enumerate(shapes, 1)
    ]


def warned_lines(warnings):
    lines = {each.line for each in warnings}
    for each in warnings:
        for low, high in re.findall(r"(\d+)(?:-(\d+))?", each.reason.partition(" Likewise ")[2]):
            lines.update(range(int(low), int(high or low) + 1))
    return lines


def check(files, name, content, lines, may_be_a_header=lambda line: False, line_of=lambda number: number):
    try:
        tables = files.tables(name, content)
    except InputError:
        return
    warned = warned_lines(tables.warnings)
    rows = [row.joined.lower() for table in tables.values() for row in table.rows]
    heads = " ".join(" ".join([t.id, t.name, t.text, *t.columns]) for t in tables.values()).lower()
    own = {word(n): n for n, line in enumerate(lines, 1) if word(n) in line.lower()}
    for text, number in own.items():
        kept = text in heads or any(text in row for row in rows)
        assert kept or line_of(number) in warned or may_be_a_header(number), (text, content)
    for row in rows:
        merged = sorted(number for text, number in own.items() if text in row)[1:]
        assert warned >= set(map(line_of, merged)), (row, content)


def heads_one_column(lines):
    """A table of one column keeps no heading for it. Such a line is first, or has cells and no roll."""

    def test(number):
        line, below = lines[number - 1], [each for each in lines[number:] if each.strip("|,\t- ")]
        is_ruled = lines[number : number + 1] == ["|--|--|"]
        over_rolls = bool(below) and re.match(r"\W*\d", below[0])
        return re.match(r"\W*d6\b|\W*Result", line) or is_ruled or (re.search("[|,\t]", line) and over_rolls)

    return test


@settings(max_examples=600)
@given(st.sampled_from(list(SHAPES)).flatmap(lambda kind: st.tuples(st.just(kind), lines_of(SHAPES[kind]))))
@example(("txt", ["w", "w", "w", "", "w", "w", "w"]))
@example(("txt", ["N w", "N w", "W", "N w"]))
@example(("txt", ["W", "W", "W", "W", "W", "N. W", "N. W"]))
@example(("md", ["W", "W.", "", "- W", "  - W", "- W"]))
@example(("md", ["|W|", "|W|", "|N|W|", "|N|W|"]))
@example(("csv", [",W", ",W", ",W", "W", "W", "W", "W.", "N,x,N,W", "N,W"]))
def test_every_line_of_a_text_file_is_accounted_for(files, file):
    kind, lines = file[0], spelled_out(file[1])
    is_header = heads_one_column(lines)

    def is_set_aside(number):
        is_heading = re.match("#|\\^", lines[number - 1]) or lines[number : number + 1] in (["---"], ["==="])
        return is_header(number) or (kind == "md" and is_heading)

    check(files, f"t.{kind}", "\n".join(lines), lines, is_set_aside)


@settings(max_examples=25)
@given(lines_of(CELLS))
def test_every_row_of_a_sheet_is_accounted_for(files, shapes):
    lines, book, file = spelled_out(shapes), openpyxl.Workbook(), BytesIO()
    for line in lines:
        book.active.append([int(cell) if cell.isdigit() else cell for cell in line.split("|")])
    book.save(file)
    check(files, "t.xlsx", file.getvalue(), lines, heads_one_column(lines))


@settings(max_examples=100)
@given(st.sampled_from(["", "1d4", "2d2"]), st.lists(st.integers(1, 5), min_size=1, max_size=6))
def test_every_foundry_result_is_accounted_for(files, formula, totals):
    lines = [json.dumps({"text": word(n), "range": [total] * 2}) for n, total in enumerate(totals, 1)]
    content = f'{{"formula": "{formula}", "results": [\n' + ",\n".join(lines) + "]}"
    check(files, "t.json", content, lines, line_of=lambda number: number + 1)
