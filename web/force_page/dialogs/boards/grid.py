"""What has been painted, and the ways to change it."""

from collections.abc import Iterable
from math import ceil, dist
from typing import NamedTuple

from force_core.rules.board import NO_HOLE, SIDES, Board, Hole
from force_page.store.drafts import Symmetry

Point = tuple[float, float]

_SIDE = SIDES[-1]
_SWAPPED = str.maketrans("MPESXT", "PMSETX")
_BRUSH_RADIUS = 0.45
"""Under a half, so that a diagonal stroke spares the points on either side."""


class Grid(NamedTuple):
    """The board is the top left of the largest grid, so that shrinking it loses no paint."""

    files: int = _SIDE
    ranks: int = _SIDE
    letters: str = NO_HOLE * _SIDE**2

    @classmethod
    def of(cls, board: Board) -> "Grid":
        rows = "".join(row.ljust(_SIDE, NO_HOLE) for row in board.rows.split("/"))
        return cls(board.files, board.ranks, rows.ljust(_SIDE**2, NO_HOLE))

    @property
    def board(self) -> Board:
        starts = range(0, self.ranks * _SIDE, _SIDE)
        return Board("/".join(self.letters[start : start + self.files] for start in starts))

    @property
    def is_square(self) -> bool:
        return self.files == self.ranks

    @property
    def points(self) -> list[Hole]:
        """In reading order."""
        return [(x, y) for y in range(self.ranks, 0, -1) for x in range(1, self.files + 1)]

    def letter(self, point: Hole) -> str:
        return self.letters[self._index(point)]

    def nearest(self, x: float, y: float) -> Hole:
        return min(max(round(x), 1), self.files), min(max(round(y), 1), self.ranks)

    def painted(self, points: Iterable[Hole], letter: str, symmetry: Symmetry) -> "Grid":
        """
        >>> Grid(5, 5).painted([(2, 5)], "M", Symmetry.SWAPPED).board.rows
        '.M.../....P/...../P..../...M.'
        """
        letters = list(self.letters)
        for point in points:
            # Backwards, so that the centre, which is its own image, takes the chosen symbol.
            for image, image_letter in reversed(self._images(point, letter, symmetry)):
                letters[self._index(image)] = image_letter
        return self._replace(letters="".join(letters))

    def passed(self, start: Point, end: Point) -> list[Hole]:
        """The points under a straight stroke. Its ends run from (0, 0), top left, to (1, 1)."""
        (x0, y0), (x1, y1) = self.place(start), self.place(end)
        steps = ceil(10 * dist((x0, y0), (x1, y1))) or 1
        way = ((x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(steps + 1))
        near = (self.nearest(*at) for at in way if dist(at, self.nearest(*at)) < _BRUSH_RADIUS)
        return list(dict.fromkeys(near))

    def place(self, fractions: Point) -> Point:
        """The board's coordinates for fractions of the grid's width and height."""
        return 0.5 + fractions[0] * self.files, 0.5 + (1 - fractions[1]) * self.ranks

    def _images(self, point: Hole, letter: str, symmetry: Symmetry) -> list[tuple[Hole, str]]:
        images = [(point, letter)]
        while symmetry is not Symmetry.NONE and self.is_square and len(images) < 4:
            point = point[1], self.files + 1 - point[0]
            letter = letter.translate(_SWAPPED) if symmetry is Symmetry.SWAPPED else letter
            images.append((point, letter))
        return images

    def _index(self, point: Hole) -> int:
        return (self.ranks - point[1]) * _SIDE + point[0] - 1
