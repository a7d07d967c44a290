"""What an embed says to a reader who is only looking, in the page's language."""

from force_core import Game
from force_core.drawing import snippet as embed
from force_page.language import in_use


def standing(game: Game) -> str:
    return embed.standing(game, in_use())


def poster_words(game: Game, kind: embed.Kind) -> embed.Words:
    return embed.words_for(game, kind, in_use())
