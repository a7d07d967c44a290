"""The rules page's words agree with its pictures."""

import re

from force_core import read_record
from force_core.rules.race import in_the_way, pegs_to_clear
from force_page.dialogs.rules import CLEAR_AND_BLOCK, RACE, figures, rules_html


def test_every_figure_is_shown_and_every_picture_is_drawn():
    assert re.findall(r"figures/([\w.]+)", rules_html()) == list(figures())


def test_the_race_is_as_the_words_say():
    before = read_record(RACE).position
    after = before.after(CLEAR_AND_BLOCK)
    assert f"Red has {pegs_to_clear(before, 1)} here" in rules_html()
    assert in_the_way(before, 1) > before.holding(1)
    assert [pegs_to_clear(after, each) - pegs_to_clear(before, each) for each in (1, 2)] == [-1, 1]
