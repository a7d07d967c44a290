"""What lies at a point of the board. Each hole and notch owns the square round it."""

from force_core.geometry import Point
from force_core.rules.board import HOLES_BY_NAME, NOTCHES, SIZE, SYMBOLS, Hole

SPOTS_BY_NAME = HOLES_BY_NAME | {str(notch): point for notch, point in NOTCHES.items()}
_NOTCH_AT = {point: notch for notch, point in NOTCHES.items()}


def hole_at(point: Point) -> Hole | None:
    cell = round(point[0]), round(point[1])
    return cell if cell in SYMBOLS else None


def notch_at(point: Point) -> int | None:
    return _NOTCH_AT.get((round(point[0]), round(point[1])))


def on_board(point: Point) -> bool:
    """Whether `point` is on the map or its frame."""
    return all(-0.5 <= coordinate <= SIZE + 0.5 for coordinate in point)


def within_map(point: Point) -> Point:
    return min(max(point[0], 0), SIZE), min(max(point[1], 0), SIZE)


def is_off_board(point: Point) -> bool:
    """Whether `point` is a whole hole spacing beyond the notches."""
    return not all(-1 <= part <= SIZE + 1 for part in point)
