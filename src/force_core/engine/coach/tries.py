"""What a proof says of one first move. The page needs this without the searches."""

from typing import NamedTuple

from force_core.formats.record import parse_action
from force_core.rules.actions import Move

_WINS = "wins"


class Try(NamedTuple):
    move: Move
    wins: bool = False
    reply: Move | None = None
    """The defence that holds. There is none if the move wins, or ends the game."""

    def write(self) -> str:
        return f"{self.move} {_WINS if self.wins else self.reply or ''}"

    @classmethod
    def read(cls, text: str) -> "Try":
        """Undoes `write`. Raises `ValueError` for any other text."""
        move, answer = text.split(" ")
        wins = answer == _WINS
        return cls(_move(move), wins, _move(answer) if answer and not wins else None)


def _move(text: str) -> Move:
    if not isinstance(move := parse_action(text), Move):
        raise ValueError(f"{text!r} is no move")
    return move
