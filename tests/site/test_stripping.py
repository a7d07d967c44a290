"""What the build leaves out changes nothing that the page does."""

import ast
import html
import runpy
import traceback

import pytest

from force_cli.site.page import without_comments
from force_cli.site.stdlib import OWN_MODULES
from force_cli.site.stripping import strip_documentation, without_line_numbers

SOURCE = '''"""A module."""
from typing import NamedTuple

class Empty:
    """Nothing but this."""

class Peg(NamedTuple):
    """A class."""
    hole: int = 3

    def checked(self, *limits: Unknown, low: Unknown = 0) -> Unknown:
        """A method."""
        assert self.hole > low
        return self
'''


def test_documentation_goes_but_fields_assertions_and_line_numbers_stay():
    tree = ast.parse(SOURCE)
    strip_documentation(tree)
    exec(compile(tree, "pegs.py", "exec"), module := {"__doc__": None})
    peg = module["Peg"]
    assert [module["__doc__"], module["Empty"].__doc__, peg.checked.__doc__] == [None] * 3
    assert peg.checked.__annotations__ == {}
    assert peg().checked()._asdict() == {"hole": 3}
    with pytest.raises(AssertionError) as raised:
        peg().checked(low=5)
    assert traceback.extract_tb(raised.tb)[-1].lineno == 13


@pytest.mark.parametrize("statements", range(8))
def test_without_line_numbers_a_traceback_gives_the_function_and_its_first_line(statements):
    source = "\n\ndef fail():\n" + "    pass\n" * statements + "    raise KeyError"
    exec(without_line_numbers(compile(source, "library.py", "exec")), module := {})
    with pytest.raises(KeyError) as raised:
        module["fail"]()
    assert tuple(traceback.extract_tb(raised.tb)[-1])[:3] == ("library.py", 3, "fail")


@pytest.mark.parametrize("quote", [True, False])
def test_the_light_html_module_escapes_as_the_real_one_does(quote):
    escape = runpy.run_path(str(OWN_MODULES["html/__init__.py"]))["escape"]
    text = "".join(map(chr, range(256))) + "&amp;"
    assert escape(text, quote) == html.escape(text, quote)


def test_a_style_sheet_loses_its_comments_but_not_strings_that_look_like_them():
    rule = rb"""a::after { content: "\\" '/* kept */' "\"/*"; }"""
    assert without_comments(b"/* It's\ngone. */" + rule + b"/* So is this. */") == rule
