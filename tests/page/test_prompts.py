import pytest
from force_page.table import Table
from force_page.view import console, seats
from force_page.view.prompts import headline, prompt
from page.driving import PEGS, Finger

from core.samples import vectors
from force_core import read_record
from force_page.features.rules.view import EXAMPLE

GAMES = vectors("games")


def table_showing(feature):
    table = Table()
    table.open(read_record(next(v["record"] for v in GAMES if feature in v["shows"])))
    return table


def test_the_layer_is_told_whose_band_it_is():
    title, detail = prompt(Finger(PEGS).table)
    assert title == "Red, lay your opponent’s band"
    assert "for Blue, top to bottom" in detail


def test_a_freed_band_is_announced():
    finger = Finger(EXAMPLE)
    finger.tap("d5", "c8")
    assert prompt(finger.table).detail.startswith("Red’s top–bottom band is free!")
    assert headline(finger.table) == "A band is free!"


def test_the_any_symbol_move_is_announced():
    table = table_showing("any-symbol move")
    table.seek(next(n for n, position in enumerate(table.game.positions) if position.any_symbol))
    assert "any symbol" in prompt(table).detail


@pytest.mark.parametrize(
    ("feature", "words"),
    [("move wins for the opponent", "took out the last peg"), ("both freed at once", "all four")],
)
def test_an_odd_win_is_explained(feature, words):
    title, detail = prompt(table_showing(feature))
    assert title.endswith("wins!")
    assert words in detail


def test_a_name_stays_text():
    table = Finger("force 1\nplayer1 <img onerror='x'> {name}\npegs a2 a3").table
    for markup in console.prompt_html(table), seats.seat(table, 1):
        assert "&lt;img onerror=&#39;x&#39;&gt; {name}" in markup
