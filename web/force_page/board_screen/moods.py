"""How an opponent takes what has just happened."""

from force_core.drawing.faces import Mood
from force_core.rules.position import Phase
from force_core.rules.race import pegs_to_clear, threats
from force_page.state.history import History


def mood_of(player: int, history: History) -> Mood:
    position, before = history.position, history.previous_position
    if outcome := history.outcome:
        if not outcome.winner:
            return Mood.CALM
        return Mood.PLEASED if outcome.winner == player else Mood.BEATEN
    if before.phase is not Phase.PLAY:
        return Mood.CALM
    is_to_move = position.turn == player
    if threats(position):
        return Mood.WORRIED if is_to_move else Mood.PLEASED
    if pegs_to_clear(position, position.turn) > pegs_to_clear(before, position.turn):
        return Mood.STARTLED if is_to_move else Mood.PLEASED
    return Mood.CALM
