import pytest

from builder.base.errors import InputError
from builder.content.tables.reading import read_tables


class Files:
    """Writes a file and reads its tables."""

    def __init__(self, folder):
        self.folder = folder

    def tables(self, name, content, **options):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_tables(path, **options)

    def table(self, name, content, **options):
        (table,) = self.tables(name, content, **options).values()
        return table

    def rows(self, name, content, **options):
        return [(row.low, row.high, row.text) for row in self.table(name, content, **options).ranges]

    def texts(self, name, content, **options):
        return [text for _, _, text in self.rows(name, content, **options)]

    def faults(self, name, content, **options):
        with pytest.raises(InputError) as caught:
            self.tables(name, content, **options)
        assert {problem.file for problem in caught.value.problems} == {str(self.folder / name)}
        return [(problem.line, problem.message) for problem in caught.value.problems]

    def assert_faults(self, name, content, *expected):
        """Each expected fault is a line and some of its message."""
        faults = self.faults(name, content)
        assert [line for line, _ in faults] == [line for line, _ in expected], faults
        for (_, message), (_, words) in zip(faults, expected, strict=True):
            assert words in message


@pytest.fixture
def files(tmp_path_factory):
    """A folder for each test, since a note's rolls are followed into the notes beside it."""
    return Files(tmp_path_factory.mktemp("tables"))
