"""What lies at a point of a board. Each hole and notch owns the square round it."""

from force_core.geometry import Point
from force_core.rules.board import POINTS_BY_NAME, Board, Hole


def spot_named(board: Board, name: str) -> Hole:
    """Where a hole ("d4") or a notch ("3") is."""
    return board.notches[int(name)] if name.isdecimal() else POINTS_BY_NAME[name]


def hole_at(board: Board, point: Point) -> Hole | None:
    cell = round(point[0]), round(point[1])
    return cell if cell in board.symbols else None


def notch_at(board: Board, point: Point) -> int | None:
    cell = round(point[0]), round(point[1])
    return next((notch for notch, place in board.notches.items() if place == cell), None)


def on_board(board: Board, point: Point, margin: float = 0.5) -> bool:
    """Whether `point` is on the map, or within `margin` of it. The default takes in the frame."""
    x, y = point
    return -margin <= x <= board.width + margin and -margin <= y <= board.height + margin


def within_map(board: Board, point: Point) -> Point:
    return min(max(point[0], 0), board.width), min(max(point[1], 0), board.height)
