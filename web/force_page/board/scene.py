"""The live board's layers, drawn from its state. Each function gives layers' content by name."""

from collections.abc import Iterable
from functools import cache, lru_cache

from force_core import Move, Position, Route
from force_core.drawing import backdrop, bands, pegs
from force_core.drawing.arrows import advice_arrow, last_action_marks
from force_core.drawing.markup import at, to_svg
from force_core.drawing.symbols import symbol_id
from force_core.geometry import Point
from force_core.rules.actions import Action
from force_core.rules.board import Hole, Symbol, hole_name
from force_core.rules.position import Phase
from force_page.board.animation import MoveAnimation
from force_page.board.band_layers import dashed_band
from force_page.board.gestures.arranging import Arranging
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.placing import Placing
from force_page.board.gestures.tool import Tool
from force_page.board.state import BoardState, Marks


def map_layers(state: BoardState, marks: Marks, animation: MoveAnimation | None) -> dict[str, str]:
    """What stays as it is while a finger moves."""
    position = state.data.position
    shows_notch_numbers = state.is_typed_on and position.phase is Phase.BANDS
    lifted = ""
    if animation:
        source = animation.move.source
        lifted = at(
            source, f"<g class='lifted'>{pegs.loose_peg(position.board.symbols[source])}</g>"
        )
    return _position_layers(position, state.data.last_action) | {
        "labels": backdrop.labels(position.board, shows_notch_numbers),
        "cues": _cues(state.tool) + _rings(marks.highlighted_holes, "highlight", 47),
        "lifted": lifted + _suggestion(marks.arrow) + ghost_band(position, marks.ghost),
    }


@lru_cache(maxsize=4)
def _position_layers(position: Position, last_action: Action | None) -> dict[str, str]:
    return {
        "closed": pegs.closed_holes(position),
        "marks": last_action_marks(last_action),
        "symbols": pegs.plates(position.pegs) + pegs.lit_symbols(position),
    }


@cache
def peg(hole: Hole) -> str:
    # The unpainted circle is what a finger hits.
    parts = f"<circle class='target' r='46' fill='none'/><g class='peg'>{pegs.pin()}</g>"
    return at(hole, parts, f"data-peg='{hole_name(hole)}'")


def peg_states(state: BoardState) -> dict[Hole, str]:
    """A class for each peg that stands out from the rest."""
    tool = state.tool
    if isinstance(tool, Arranging) and tool.source:
        return {tool.source: "carried"}
    if not isinstance(tool, Moving):
        return {}
    states = dict.fromkeys(state.data.position.holding(state.data.position.turn), "liftable")
    if tool.source:
        states[tool.source] = "carried" if tool.carried else "chosen"
    return states


def _rings(points: Iterable[Point], kind: str, radius: int) -> str:
    places = map(to_svg, sorted(points))
    return "".join(f"<circle class='{kind}' cx='{x}' cy='{y}' r='{radius}'/>" for x, y in places)


def _cues(tool: Tool) -> str:
    """Rings round whatever can be touched next."""
    if isinstance(tool, Laying):
        lamps = (backdrop.notch_lamp(tool.board, notch) for notch in sorted(tool.choices))
        return "".join(f"<path class='beacon' d='{lamp}'/>" for lamp in lamps)
    if not isinstance(tool, Moving):
        return ""
    if tool.source or tool.carried:
        chosen = [tool.source] if tool.source else []
        return _landings(tool) + _rings(chosen, "halo chosen", 49)
    return _rings(tool.choices, "halo", 46)


def _landings(tool: Moving) -> str:
    """Each hole that the peg can go to opens wide, to show its symbol."""
    symbols = (
        at(hole, f"<use href='#{symbol_id(tool.board.symbols[hole])}' transform='scale(.66)'/>")
        for hole in sorted(tool.choices)
    )
    return _rings(tool.choices, "landing", 35) + "".join(symbols)


def aim(tool: Tool) -> str:
    """Where whatever the finger holds would land."""
    if isinstance(tool, Laying):
        notch = tool.grip and tool.grip.notch
        return _rings([tool.board.notches[notch]], "aim", 36) if notch else ""
    markup, hole = "", tool.aim
    if isinstance(tool, Moving):
        if tool.target:
            markup += at(tool.target, _in_hand("pending", tool.board.symbols[tool.target]))
        hole = hole if hole in tool.choices else None
    elif not isinstance(tool, Placing | Arranging):
        hole = None
    if hole:
        markup += _rings([hole], "aim", 62 if tool.carried else 46)
        if hole not in tool.position.pegs:
            markup += at(hole, pegs.pin(), "class='phantom'")
    return markup


def carried(tool: Tool) -> str:
    """What the finger holds, drawn round the origin."""
    if isinstance(tool, Laying) and tool.draft and tool.draft.end is None:
        return f"<circle class='tip' r='32'/>{bands.knob(tool.position.next_band_index)}"
    if tool.carried:
        source = tool.source if isinstance(tool, Moving | Arranging) else None
        return _in_hand("in-hand", tool.board.symbols[source] if source else None)
    return ""


def carried_place(tool: Tool) -> Point:
    if isinstance(tool, Laying) and (draft := tool.draft) and draft.end is None:
        return draft.shape.end
    return tool.carried or (0, 0)


def _in_hand(style: str, symbol: Symbol | None) -> str:
    return f"<g class='{style}'><circle class='halo' r='43'/>{pegs.loose_peg(symbol)}</g>"


@lru_cache(maxsize=4)
def ghost_band(position: Position, route: Route | None) -> str:
    """The next band of `position` in dashes, as it would lie along `route`."""
    if route is None:
        return ""
    index, shape = position.next_band_index, position.next_band_along(route).shape
    ends = _rings([shape.start, shape.end], "advised", 26)
    return f"<g class='suggestion'>{dashed_band(index, shape)}{ends}</g>"


def _suggestion(move: Move | None) -> str:
    if move is None:
        return ""
    return f"<g class='suggestion'>{_rings(move, 'advised', 43)}{advice_arrow(move)}</g>"
