"""The games that start with one press."""

from force_core import Game
from force_core.junior_grades import GRADES, grade_after
from force_core.rules.variant import CLASSIC
from force_core.setups import graded_setup, ready_setup
from force_page.page import Page
from force_page.state.address import Address
from force_page.state.commands import JUNIOR, JUNIOR_TOGETHER, PLAY_FULL_GAME, TWO_PLAYERS
from force_page.state.destinations import NewGame
from force_page.state.details import Details
from force_page.state.seats import BOTH_HERE, Seats, ladder_seat


def one_press_start(page: Page, where: Address) -> NewGame:
    """`where` has the command's name, and perhaps an opponent's key."""
    chance, details = page.platform.randomness.fraction(), Details(has_ready_setup=True)
    seats = BOTH_HERE
    if where.name in (JUNIOR.name, JUNIOR_TOGETHER.name):
        grade = grade_after(page.store.junior.highest_won)
        if where.name == JUNIOR.name:
            seats = Seats.against(ladder_seat(GRADES[grade].opponent), 1)
        return NewGame(graded_setup(grade, chance), seats, details)
    if where.name != TWO_PLAYERS.name:
        seats = Seats.against(ladder_seat(where.detail or page.store.suggested_opponent().key), 1)
    if where.name == PLAY_FULL_GAME.name:
        return NewGame(Game.of(CLASSIC.for_full_game), seats)
    return NewGame(ready_setup(chance, "short"), seats, details)
