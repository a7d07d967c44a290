"""What an embed says to a reader who is only looking."""

from force_core import Game
from force_core.embed import Kind, Words, poster_name
from force_core.position import Phase
from force_page.language import tr
from force_page.view.prompts import verdict
from force_page.view.words import player_name


def standing(game: Game) -> str:
    position = game.position
    if position.outcome:
        return verdict(game, position.outcome).title
    name = player_name(game, position.turn)
    if position.phase is Phase.PEGS:
        return tr("{name} to place a peg", name=name)
    if position.phase is Phase.BANDS:
        return tr("{name} to lay a band", name=name)
    return tr("{name} to move", name=name)


def poster_words(game: Game, kind: Kind) -> Words:
    game = game.named(*(poster_name(player_name(game, player)) for player in (1, 2)))
    activate = tr("Step through the game") if kind is Kind.REPLAY else tr("Play from here")
    return Words(game.names, standing(game), activate, tr("Full game"))
