import doctest
import re
from pathlib import Path

import pytest

import force_core
from force_core import (
    Reason,
    read_link,
    read_record,
    read_study,
    write_link,
    write_record,
    write_study,
)

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def test_every_reason_code_is_listed():
    assert [r.name for r in Reason if f"| `{r.name.lower()}` |" not in page("record.md")] == []


def test_every_public_name_is_described():
    assert [name for name in force_core.__all__ if f"`{name}" not in page("command-line.md")] == []


@pytest.mark.parametrize("version", [1, 2])
def test_the_example_record_and_link_are_one_game(version):
    record = re.search(rf"```\n(force {version}\n.*?)```", page("record.md"), re.DOTALL)[1]
    link = re.search(rf"^#g{version}\w+$", page("record.md"), re.MULTILINE)[0]
    assert write_record(read_link(link)) == record
    assert write_link(read_record(record)) == link


def test_the_example_study_and_its_link_are_one():
    record = re.search(r"```\n(force 2\n[^`]*\{[^`]*)```", page("record.md"))[1]
    link = re.search(r"^#g2B\w+$", page("record.md"), re.MULTILINE)[0]
    assert write_study(read_study(link)) == record


def test_the_library_example_runs():
    example = re.search(r"```pycon\n(.*?)```", page("command-line.md"), re.DOTALL)[1]
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(example, {}, "", "", 0)
    )
    assert results.attempted
    assert not results.failed
