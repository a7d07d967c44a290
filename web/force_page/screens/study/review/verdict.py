"""Why a game was lost, in a sentence, with something to try again."""

from force_page.language import tr
from force_page.screens.study.review.findings import Review
from force_page.screens.study.review.graph import action_number
from force_page.state.commands import CommandWith
from force_page.ui.controls import Button, paragraph
from force_page.ui.names import player_name

PLAY_FROM = CommandWith("play-from", int)


def verdict_html(review: Review) -> str:
    """It is empty unless somebody has lost."""
    if not (loser := review.loser):
        return ""
    game, index = review.game, review.costliest(loser)
    name, label = player_name(game, loser), tr("Try again")
    if index is None:
        words = tr("{name} lost, though the engine finds no mistake.", name=name)
        index = next((i for i in review.judged if review.player(i) == loser), review.start)
    elif index < game.setup_length:
        number, label = action_number(review, index), tr("Lay it again")
        words = tr("{name} lost most by laying band {number}.", name=name, number=number)
    else:
        number = action_number(review, index)
        words = tr("{name} lost most at move {number}.", name=name, number=number)
    return paragraph(words, "verdict", names=game.names) + str(Button(PLAY_FROM(index), label))
