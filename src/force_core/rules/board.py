"""A board: its holes, their symbols, and the notches round its edge."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from force_core.rules.refusal import IllegalAction, Reason

Hole = tuple[int, int]
"""A hole is its own coordinates: a2 is (1, 2)."""

SIDES = range(5, 9)
"""How many files a board may have, and how many ranks."""

NO_HOLE = "."


class Symbol(Enum):
    MOON = "M"
    PLANET = "P"
    EARTH = "E"
    SUN = "S"
    STAR = "X"
    SATELLITE = "T"


def hole_name(hole: Hole) -> str:
    """
    >>> hole_name((4, 2))
    'd2'
    """
    return f"{chr(ord('a') + hole[0] - 1)}{hole[1]}"


POINTS_BY_NAME: dict[str, Hole] = {
    hole_name((x, y)): (x, y) for x in range(1, SIDES.stop) for y in range(1, SIDES.stop)
}
"""Every point at which some board can have a hole."""


class Edge(Enum):
    """An edge of the board. Notches are numbered clockwise, so the order here is theirs."""

    TOP = 0
    RIGHT = 1
    BOTTOM = 2
    LEFT = 3

    @property
    def opposite(self) -> "Edge":
        return Edge((self.value + 2) % 4)


@dataclass(frozen=True)
class Board:
    """`rows` are the ranks from the top, between slashes: a `Symbol`'s letter, or "." for no hole.

    >>> board = Board("MPESX/PESXT/ESXTM/SXTMP/XTMPE/.MPE.")
    >>> board.files, board.ranks, len(board.holes), board.notches[6]
    (5, 6, 28, (6, 6))
    """

    rows: str

    def __post_init__(self) -> None:
        rows = self.rows.split("/")
        if len(rows) not in SIDES or len(rows[0]) not in SIDES:
            size = {"files": len(rows[0]), "ranks": len(rows)}
            raise IllegalAction(Reason.BOARD_SIZE, least=SIDES[0], most=SIDES[-1], **size)
        for rank, row in enumerate(reversed(rows), start=1):
            if len(row) != len(rows[0]):
                raise IllegalAction(Reason.BOARD_RAGGED, rank=rank, files=len(rows[0]))
        letters = {NO_HOLE, "/", *(symbol.value for symbol in Symbol)}
        if unknown := next((letter for letter in self.rows if letter not in letters), ""):
            raise IllegalAction(Reason.NO_SUCH_SYMBOL, letter=unknown)

    @cached_property
    def files(self) -> int:
        return self.rows.index("/")

    @cached_property
    def ranks(self) -> int:
        return self.rows.count("/") + 1

    @property
    def width(self) -> int:
        """The distance from a notch on the left to the one facing it."""
        return self.files + 1

    @property
    def height(self) -> int:
        return self.ranks + 1

    @cached_property
    def symbols(self) -> dict[Hole, Symbol]:
        return {
            (x, self.ranks - row): Symbol(letter)
            for row, letters in enumerate(self.rows.split("/"))
            for x, letter in enumerate(letters, start=1)
            if letter != NO_HOLE
        }

    @cached_property
    def holes(self) -> tuple[Hole, ...]:
        """Every hole, in the order of their names."""
        return tuple(sorted(self.symbols))

    @cached_property
    def holes_by_name(self) -> dict[str, Hole]:
        return {hole_name(hole): hole for hole in self.holes}

    @cached_property
    def notches(self) -> dict[int, tuple[int, int]]:
        """Where each notch is: one step outside the grid, clockwise from the top left."""
        files, ranks = range(1, self.width), range(1, self.height)
        points = (
            *((x, self.height) for x in files),
            *((self.width, y) for y in reversed(ranks)),
            *((x, 0) for x in reversed(files)),
            *((0, y) for y in ranks),
        )
        return dict(enumerate(points, start=1))

    def notches_on(self, edge: Edge) -> range:
        counts = self.files, self.ranks, self.files, self.ranks
        first = 1 + sum(counts[: edge.value])
        return range(first, first + counts[edge.value])

    def edge_of(self, notch: int) -> Edge:
        return self._edges[notch]

    @cached_property
    def _edges(self) -> dict[int, Edge]:
        return {notch: edge for edge in Edge for notch in self.notches_on(edge)}


CLASSIC_BOARD = Board(".METXPS./EXPSMETP/MSTXPXMS/TPMESTEX/XETSEMPT/SMXPXTSM/PTEMSPXE/.SPXTEM.")
