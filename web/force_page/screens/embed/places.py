"""The `at` in embed.html's address, which names a position of the study in its fragment."""

from force_core import Game, Study
from force_core.rules.study import Path

_LONGEST_COUNT = 3


def game_at(study: Study, place: str) -> Game:
    """`place` is "start", moves between dots, or a number of the set-up's actions.

    Without one, the game is the main line. Moves are followed as far as the study has them.
    """
    if not place:
        return study.main_line
    if place.isdecimal() and len(place) <= _LONGEST_COUNT:
        return study.setup.up_to(int(place))
    path: Path = ()
    for name in place.split("."):
        move = next((move for move in study.nodes[path].moves if str(move) == name), None)
        if move is None:
            break
        path = (*path, move)
    return study.game_to(path)
