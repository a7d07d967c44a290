"""Writing a record, in its one standard spelling."""

from functools import lru_cache

from force_core.formats.record.keywords import NAMES_AS_TYPED
from force_core.formats.record.talk import may_mislead
from force_core.rules.actions import Action
from force_core.rules.game import Game
from force_core.rules.position import PEG_COUNT, SETUP_LENGTH

VERSION = 1


def write_record(game: Game) -> str:
    """The record of `game`, which `read_record` turns back into an equal game.

    >>> from force_core import Placement
    >>> print(write_record(Game().named("Ada", "").play(Placement((4, 4)))), end="")
    force 1
    player1 Ada
    pegs d4
    """
    actions = list(map(_spelling, game.actions))
    first, second = game.named(*game.names).names  # A line break in a name would start a line.
    lines = [
        ("force", str(VERSION)),
        ("player1", first),
        ("player2", second),
        ("pegs", " ".join(actions[:PEG_COUNT])),
        *(("band", route) for route in actions[PEG_COUNT:SETUP_LENGTH]),
        ("moves", " ".join(actions[SETUP_LENGTH:])),
    ]
    text = "".join(f"{keyword} {items}\n" for keyword, items in lines if items)
    return f"{text}{NAMES_AS_TYPED}\n" if may_mislead(first) or may_mislead(second) else text


@lru_cache(maxsize=256)  # The page saves the whole game again after every move.
def _spelling(action: Action) -> str:
    return str(action)
