"""The board: its holes, their symbols, and the notches round its edge."""

from enum import Enum

Hole = tuple[int, int]
"""A hole is its own coordinates: a2 is (1, 2)."""

SIZE = 9
"""The distance from a notch to the one facing it."""


class Symbol(Enum):
    MOON = "M"
    PLANET = "P"
    EARTH = "E"
    SUN = "S"
    STAR = "*"
    SATELLITE = "T"


_MAP = """
    . M E T * P S .
    E * P S M E T P
    M S T * P * M S
    T P M E S T E *
    * E T S E M P T
    S M * P * T S M
    P T E M S P * E
    . S P * T E M .
"""

SYMBOLS: dict[Hole, Symbol] = {
    (x, 8 - row): Symbol(letter)
    for row, line in enumerate(_MAP.strip().splitlines())
    for x, letter in enumerate(line.split(), start=1)
    if letter != "."
}

HOLES: tuple[Hole, ...] = tuple(sorted(SYMBOLS))
"""Every hole, in the order of their names: a2, a3, ... h7."""


def hole_name(hole: Hole) -> str:
    """
    >>> hole_name((4, 2))
    'd2'
    """
    return f"{chr(ord('a') + hole[0] - 1)}{hole[1]}"


HOLES_BY_NAME: dict[str, Hole] = {hole_name(hole): hole for hole in HOLES}


class Edge(Enum):
    """An edge of the board. Notches are numbered clockwise, so the order here is theirs."""

    TOP = 0
    RIGHT = 1
    BOTTOM = 2
    LEFT = 3

    @classmethod
    def of(cls, notch: int) -> "Edge":
        return cls((notch - 1) // 8)

    @property
    def notches(self) -> range:
        return range(8 * self.value + 1, 8 * self.value + 9)

    @property
    def opposite(self) -> "Edge":
        return Edge((self.value + 2) % 4)


NOTCHES: dict[int, tuple[int, int]] = {
    **{notch: (notch, SIZE) for notch in Edge.TOP.notches},
    **{notch: (SIZE, 17 - notch) for notch in Edge.RIGHT.notches},
    **{notch: (25 - notch, 0) for notch in Edge.BOTTOM.notches},
    **{notch: (0, notch - 24) for notch in Edge.LEFT.notches},
}
