"""A set-up in which the next band cannot be laid. The engine's verdict is stood in for."""

import pytest

from force_core import Game
from force_core.rules.junior import JUNIOR
from force_core.setups import junior_setup
from force_page.state.commands import LAY_FOR_ME
from force_page.state.seats import AWAY, BOTH_HERE, HERE, Seats, computer
from force_page.thinking.engine import Engine
from harness.games import LAYING

PEGS_PLACED = junior_setup(0).up_to(JUNIOR.pegs).named("Ada", "Bo")
STUCK = "No band can be laid here"


@pytest.fixture
def no_band_fits(monkeypatch):
    async def can_lay_band(_, game):
        return game.position.pegs != PEGS_PLACED.position.pegs

    monkeypatch.setattr(Engine, "can_lay_band", can_lay_band)


@pytest.mark.parametrize(
    "seats",
    [BOTH_HERE, Seats(computer(1), HERE), Seats(HERE, computer(1)), Seats(AWAY, HERE)],
    ids=str,
)
def test_it_says_so_and_starts_again_with_the_same_players(open_tab, no_band_fits, seats):
    tab = open_tab(PEGS_PLACED)
    tab.page.session.change_seats(seats)
    tab.reload()
    tab.wait()
    assert (tab.title, tab.game) == (STUCK, PEGS_PLACED)
    assert not tab.buttons("lay-for-me")
    tab.press("start-again")
    session = tab.page.session
    assert (tab.game, session.seats) == (Game.of(JUNIOR.for_full_game).named("Ada", "Bo"), seats)
    assert tab.title != STUCK
    assert not session.is_locked


def test_against_the_computer_undo_gives_back_the_persons_last_peg(open_tab, no_band_fits):
    tab = open_tab(PEGS_PLACED)
    tab.page.session.change_seats(Seats(HERE, computer(1)))
    tab.reload()
    tab.press("undo")
    tab.wait()
    assert (tab.game, tab.detail) == (PEGS_PLACED.up_to(JUNIOR.pegs - 2), "Tap a hole.")


def test_lay_it_for_me_lays_nothing(open_tab, no_band_fits):
    tab = open_tab(PEGS_PLACED)
    tab.page.run(LAY_FOR_ME)
    tab.wait()
    assert (tab.title, tab.draft) == (STUCK, None)
    assert tab.detail.startswith("Go back")


def test_where_a_band_fits_nothing_is_said(open_tab):
    tab = open_tab(PEGS_PLACED)
    assert tab.workers.requests
    tab.wait()
    tab.press("lay-for-me")
    tab.wait()
    assert tab.detail.startswith("Here is a tangle.")


def test_the_classic_game_never_asks(open_tab):
    assert not open_tab(LAYING).workers.has_started
