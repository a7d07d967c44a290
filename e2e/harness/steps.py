"""A player's actions, made the way a player makes them."""

from force_core import Game, Move, Placement, Route, read_link, read_record
from force_core.geometry import PEG_RADIUS
from force_core.rules.actions import Action
from force_core.rules.band import Band
from force_core.rules.board import hole_name
from harness.board import Board, Spot
from harness.panel import Panel
from harness.pointers import Pointer

# Wide enough for a pixel's error, yet too narrow to swing a run across a peg that it just misses.
_BERTH = 0.28


def game_on(board: Board) -> Game:
    """The game that the page has reached. Until its first action, only the address holds it."""
    entry = "localStorage[`force:${JSON.parse(history.state).screen}`]"
    saved = board.page.evaluate(f"JSON.parse({entry} ?? null)")
    if saved is None:
        return read_link(board.page.evaluate("location.href"))
    return read_record(saved["record"]).up_to(saved["cursor"])


def stroke_along(route: Route) -> list[Spot]:
    """The way that a finger goes to lay `route`: its outline, pushed clear of the pegs."""
    shape, push = Band(1, route).shape, _BERTH / PEG_RADIUS
    points = (
        (peg_x + (x - peg_x) * push, peg_y + (y - peg_y) * push)
        for index, ((peg_x, peg_y), _, _) in enumerate(route.contacts)
        for x, y in shape.arc(index)
    )
    return [route.start, *points, route.end]


def confirm_band(pointer: Pointer) -> None:
    pointer.tap(Panel(pointer.board).button("lay-band"))


def play(pointer: Pointer, action: Action, by_taps: bool = False) -> None:
    """Make any action. A band is always woven; pegs are dragged unless `by_taps`."""
    match action:
        case Placement(hole) if by_taps:
            pointer.tap(hole_name(hole))
        case Placement(hole):
            pointer.drag(Panel(pointer.board).supply, hole_name(hole), steps=1)
        case Route():
            pointer.drag(*stroke_along(action), steps=1)
            confirm_band(pointer)
        case Move(source, target) if by_taps:
            pointer.tap(hole_name(source), hole_name(target))
        case Move(source, target):
            pointer.drag(hole_name(source), hole_name(target), steps=1)
