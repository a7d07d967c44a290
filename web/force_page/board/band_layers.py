"""The live board's bands: laid, snapping, being laid, and as a move would leave them."""

from functools import lru_cache
from math import degrees

from force_core import Contact, Move, Position
from force_core.drawing import bands, pegs
from force_core.drawing.markup import UNIT, pair
from force_core.drawing.pictures import is_thin, stacking_order
from force_core.geometry import Taut
from force_core.rules.band import Band
from force_core.rules.board import Hole
from force_core.rules.variant import BAND_COUNT
from force_page.board.animation import MoveAnimation
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.tool import Tool
from force_page.board.state import BoardState

_Routes = tuple[tuple[int, tuple[Contact, ...]], ...]
_SPARKS = 7


def layers(state: BoardState, animation: MoveAnimation | None) -> dict[str, str]:
    """The content of each layer, by its name. Only what moves is in a layer that changes often."""
    position, tool = state.data.position, state.tool
    snapping = animation.pieces if animation else {}
    still, routes = _still_bands(position, state.band_shown_alone, frozenset(snapping))
    touched = {index: band.touched for index, band in position.bands_by_index.items()}
    draft = ghost = ""
    if isinstance(tool, Laying) and tool.draft:
        index, shape = position.next_band_index, tool.draft.shape
        pieces = _draft_pieces(tool)
        draft = _draft(tool)
        ghost = dashed_band(index, shape) if len(pieces) > 1 else ""
        routes += tuple((index, piece.contacts) for piece in pieces)
        touched[index] = frozenset(contact.peg for contact in shape.contacts)
    elif isinstance(tool, Moving) and (move := tool.preview):
        ghost, touched = _preview(position, move)
    return {
        "still": still,
        "moving": "".join(_snapping(position, index) for index in snapping),
        "draft": draft,
        "twists": bands.twists(*routes),
        "ghost": ghost,
        "held": pegs.held_marks(*(touched.get(index, frozenset()) for index in range(BAND_COUNT))),
    }


def released(state: BoardState) -> str:
    """The indices of the bands that the move aimed at would let go.

    It is no part of their markup, which would be costly to write again in mid-drag.
    """
    move = state.tool.preview if isinstance(state.tool, Moving) else None
    if move is None or state.band_shown_alone is not None:
        return ""
    laid = enumerate(state.data.position.bands)
    return " ".join(str(index) for index, band in laid if move.source in band.touched)


@lru_cache(maxsize=4)
def _still_bands(
    position: Position, shown_alone: int | None, snapping: frozenset[int]
) -> tuple[str, _Routes]:
    """Their markup, and the routes of those that are not faint."""
    markup, routes = "", []
    for index in sorted(stacking_order(position), key=lambda index: index == shown_alone):
        band, is_faint = position.bands_by_index[index], shown_alone not in (None, index)
        if index not in snapping:
            drawing = bands.laid_band(index, band, shown_alone is None and is_thin(position, index))
            markup += _labelled(index, band, drawing, is_faint)
            routes += [] if is_faint else [(index, band.route.contacts)]
    return markup, tuple(routes)


def _snapping(position: Position, index: int) -> str:
    band = position.bands[index]
    ends = bands.knobs(index, band.shape.start, band.shape.end)
    return _labelled(index, band, bands.elastic(index, "") + ends)


def _labelled(index: int, band: Band, drawing: str, is_faint: bool = False) -> str:
    style = f"band band-{index}{' faint' if is_faint else ''}"
    return f"<g class='{style}' data-route='{_route(band)}'>{drawing}</g>"


@lru_cache(maxsize=8)
def _route(band: Band) -> str:
    return str(band.route)


def moving_lines(tool: Tool, animation: MoveAnimation | None) -> list[str]:
    """The path data of each band in the layers `moving` and `draft`, whose markup has none."""
    moving = list(animation.pieces.values()) if animation else []
    if isinstance(tool, Laying) and tool.draft:
        moving.append(_draft_pieces(tool))
    return ["".join(map(bands.centre_line, pieces)) for pieces in moving]


def _draft_pieces(tool: Laying) -> list[Taut]:
    if tool.grip and tool.grip.held:
        return tool.grip.held
    return [tool.draft.shape] if tool.draft else []


def _draft(tool: Laying) -> str:
    draft, index = tool.draft, tool.position.next_band_index
    assert draft is not None
    ends = [tool.board.notches[notch] for notch in (draft.start, draft.end) if notch]
    style = "draft overstretched" if draft.too_long else "draft"
    return f"<g class='{style}'>{bands.elastic(index, '')}{bands.knobs(index, *ends)}</g>"


def dashed_band(index: int, shape: Taut) -> str:
    path = f"<path d='{bands.centre_line(shape)}'/>"
    return f"<g class='ghost band-{index}'>{path}{path}</g>"


@lru_cache(maxsize=64)
def _preview(position: Position, move: Move) -> tuple[str, dict[int, frozenset[Hole]]]:
    """Where the bands that `move` releases would settle, and the pegs that each would touch."""
    after = position.after(move).bands
    let_go = (index for index, band in enumerate(position.bands) if move.source in band.touched)
    ghosts = "".join(dashed_band(index, after[index].shape) for index in let_go)
    return ghosts, {index: band.touched for index, band in enumerate(after)}


def twang(index: int, band: Band) -> str:
    """A freed band rings like a string and throws off sparks. The style sheet moves them."""
    [run] = band.shape.runs
    length = run.length * UNIT
    sparks = "".join(
        f"<g transform='translate({length * (number + 1) / (_SPARKS + 1):.0f})"
        f"scale({1 if number % 2 else -1})'><path class='spark'"
        f" style='animation-delay:{abs(number - _SPARKS // 2) * 45}ms'"
        " d='M0-17 4-4 17 0 4 4 0 17-4 4-17 0-4-4z'/></g>"
        for number in range(_SPARKS)
    )
    place = f"translate({pair(run.start)})rotate({-degrees(run.heading):.2f})"
    bow = f"{length / 2:.0f} 70 {length:.0f} 0"
    return (
        f"<g class='twang band-{index}' transform='{place}'>"
        f"<path class='swing' d='M0 0Q{bow}'/>{sparks}</g>"
    )
