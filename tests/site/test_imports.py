"""Finding what of a library is needed."""

import pytest

from force_cli.site.imports import needed_files
from force_cli.site.stdlib import stdlib_roots

LIBRARY = dict.fromkeys(["a.py", "b/__init__.py", "b/c.py", "b/d.py", "heavy.py"], "")


@pytest.mark.parametrize(
    ("source", "needed"),
    [
        ("import a, built_in", ["a.py"]),
        ("import b.c", ["b/__init__.py", "b/c.py"]),
        ("from b import d, function", ["b/__init__.py", "b/d.py"]),
        ("class A:\n async def f():\n  import a", ["a.py"]),
        ("try: 1\nexcept E: import a", ["a.py"]),
        ("import heavy", ["heavy.py"]),
        ("def f(): import heavy", []),
        ('if __name__ == "__main__": import a', []),
        ("if TYPE_CHECKING: import b\nelse: import a", ["a.py"]),
    ],
)
def test_imports_are_followed(source, needed):
    assert needed_files(LIBRARY | {"z.py": source}, ["z"], ["heavy"]) == [*needed, "z.py"]


def test_relative_imports_are_followed_round_a_cycle():
    library = LIBRARY | {"b/__init__.py": "from . import c", "b/c.py": "from .d import x"}
    assert needed_files(library, ["b"], []) == ["b/__init__.py", "b/c.py", "b/d.py"]


def test_our_own_lazy_import_counts_even_of_an_unwanted_module():
    assert stdlib_roots({"ours.py": b"def f(): import gzip"}, {"gzip.py": b"", "b.py": b""}) == [
        "gzip"
    ]
