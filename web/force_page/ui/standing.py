"""How a game stands, in one line of a list."""

from force_core import Game
from force_page.language import tr, trn
from force_page.state.seats import Seats
from force_page.ui.names import player_name
from force_page.ui.news import verdict


def standing(game: Game, seats: Seats) -> str:
    if game.outcome:
        return verdict(game, game.outcome, seats).title
    moves = len(game.actions) - game.setup_length
    if moves < 0:
        return tr("Setting up")
    name = player_name(game, game.position.turn)
    return trn("{count} move, {name} to play", "{count} moves, {name} to play", moves, name=name)
