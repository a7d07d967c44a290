"""All that may differ from one game to another: the board, the pegs, the stretch and who starts."""

from dataclasses import dataclass, replace

from force_core.rules.board import CLASSIC_BOARD, Board
from force_core.rules.refusal import IllegalAction, Reason

BAND_COUNT = 4
PEG_COUNTS = range(4, 17, 2)
MOST_STRETCH = 32
COMPOSED_STRETCH = 100
"""A composed band may be over its limit, but no longer than this: the engine counts its turns."""


def stretch_range(board: Board) -> range:
    """The limits that a band may have on `board`."""
    return range(max(board.files, board.ranks) + 3, MOST_STRETCH + 1)


@dataclass(frozen=True)
class Variant:
    """`Variant()` is the classic game. One that is out of range raises `IllegalAction`."""

    board: Board = CLASSIC_BOARD
    pegs: int = 12
    stretch: tuple[int, int] = (24, 24)
    """How long player 1's bands may be laid, and player 2's."""
    composed_turn: int | None = None
    """Who moves first from a composed position. Its bands may be free, or over the limit."""
    first_mover: int = 1
    """Who makes the first move of the race, unless the position is composed."""

    def __post_init__(self) -> None:
        if self.pegs not in PEG_COUNTS:
            raise IllegalAction(Reason.PEG_COUNT, least=PEG_COUNTS[0], most=PEG_COUNTS[-1])
        if (holes := len(self.board.holes)) < 2 * self.pegs:
            least = 2 * self.pegs
            raise IllegalAction(Reason.TOO_FEW_HOLES, pegs=self.pegs, least=least, holes=holes)
        allowed = stretch_range(self.board)
        if len(self.stretch) != 2 or any(limit not in allowed for limit in self.stretch):
            raise IllegalAction(Reason.STRETCH_LIMIT, least=allowed[0], most=allowed[-1])
        if self.composed_turn not in (None, 1, 2) or self.first_mover not in (1, 2):
            raise IllegalAction(Reason.NO_SUCH_PLAYER)

    @property
    def setup_length(self) -> int:
        """How many actions come before the first move."""
        return self.pegs + BAND_COUNT

    @property
    def for_full_game(self) -> "Variant":
        """For players who make the set-up themselves: whoever lays first moves second."""
        return replace(self, first_mover=2)

    @property
    def for_ready_setup(self) -> "Variant":
        """The same board and house rules, with player 1 to move first."""
        return replace(self, first_mover=1)

    @property
    def is_full_game(self) -> bool:
        """Whether it has the order of `for_full_game`, in which player 2 lays and then moves."""
        return self.first_mover == 2 and not self.composed_turn

    @property
    def is_classic(self) -> bool:
        """Whether it has the classic board and rules, whoever moves first."""
        return self.for_ready_setup == CLASSIC

    def longest_band(self, owner: int) -> int:
        return COMPOSED_STRETCH if self.composed_turn else self.stretch[owner - 1]


CLASSIC = Variant()
