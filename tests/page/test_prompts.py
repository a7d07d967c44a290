import pytest

from core.samples import vectors
from force_core import read_record
from force_page.dialogs.rules import EXAMPLE
from page.positions import PEGS

GAMES = vectors("games")


def game_showing(feature):
    return read_record(next(v["record"] for v in GAMES if feature in v["shows"]))


def test_the_layer_is_told_whose_band_it_is(open_tab):
    tab = open_tab(read_record(PEGS))
    assert tab.title == "Red, lay your opponent’s band"
    assert "for Blue, top to bottom" in tab.detail


def test_a_freed_band_is_announced(open_tab):
    tab = open_tab(read_record(EXAMPLE))
    tab.tap("d5", "c8")
    assert tab.detail.startswith("Red’s top–bottom band is free!")
    assert tab.text("#headline") == "A band is free!"


def test_the_any_symbol_move_is_announced(open_tab):
    game = game_showing("any-symbol move")
    tab = open_tab(game)
    tab.press("seek", next(n for n, position in enumerate(game.positions) if position.any_symbol))
    assert "any symbol" in tab.detail


@pytest.mark.parametrize(
    ("feature", "words"),
    [("move wins for the opponent", "took out the last peg"), ("both freed at once", "all four")],
)
def test_an_odd_win_is_explained(open_tab, feature, words):
    tab = open_tab(game_showing(feature))
    assert tab.title.endswith("wins!")
    assert words in tab.detail


def test_a_name_stays_text(open_tab):
    tab = open_tab(read_record("force 1\nplayer1 <img onerror='x'> {name}\npegs a2 a3"))
    for selector in "#prompt", "#seat-1":
        assert "<img onerror='x'> {name}" in tab.text(selector)
    assert not tab.all("[onerror]")
