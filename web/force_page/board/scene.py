"""The live board's layers, drawn from its state."""

from collections.abc import Iterable
from functools import cache, lru_cache

from force_core import Move, Position
from force_core.drawing import pieces
from force_core.drawing.markup import at
from force_core.drawing.palette import ADVICE
from force_core.drawing.symbols import peg_id
from force_core.drawing.tracks import Track, lay_out
from force_core.geometry import Point, Taut
from force_core.rules.actions import Action
from force_core.rules.band import Band
from force_core.rules.board import NOTCHES, SYMBOLS, Hole, hole_name
from force_core.rules.position import Phase
from force_page.board.animation import MoveAnimation
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.placing import Placing
from force_page.board.gestures.tool import Tool
from force_page.board.state import BoardState, Marks


def layers(state: BoardState, marks: Marks, animation: MoveAnimation | None) -> dict[str, str]:
    """The content of each layer, by its name."""
    position, tool = state.data.position, state.tool
    return {
        "marks": _marks(position, state.data.last_action),
        "cues": _cues(tool) + _rings(marks.highlighted_holes, "highlight", 38),
        "bands": _bands(state, animation),
        "ghost": _ghost(position, tool.preview) if isinstance(tool, Moving) else "",
        "draft": _draft(tool) if isinstance(tool, Laying) else "",
        "hand": _hand(tool) + _suggestion(marks.arrow),
        "lifted": _lifted_peg(animation.move.source) if animation else "",
    }


def pegs(state: BoardState) -> dict[Hole, str]:
    """What stands in each hole that holds a peg."""
    return {hole: _peg(hole) for hole in state.data.position.pegs}


def peg_states(state: BoardState) -> dict[Hole, str]:
    """A class for each peg that stands out from the rest."""
    tool = state.tool
    if not isinstance(tool, Moving):
        return {}
    states = dict.fromkeys(state.data.position.holding(state.data.position.turn), "liftable")
    if tool.source:
        states[tool.source] = "carried" if tool.carried else "chosen"
    return states


def released(state: BoardState) -> str:
    """The indices of the bands that the move aimed at would let go.

    It is no part of their markup, which would be costly to write again in mid-drag.
    """
    move = state.tool.preview if isinstance(state.tool, Moving) else None
    if move is None or state.band_shown_alone is not None:
        return ""
    bands = enumerate(state.data.position.bands)
    return " ".join(str(index) for index, band in bands if move.source in band.touched)


def _lifted_peg(hole: Hole) -> str:
    return at(hole, f"<use class='lifted' href='#{peg_id(SYMBOLS[hole])}'/>")


@cache
def _peg(hole: Hole) -> str:
    # The unpainted circle keeps the element's box centred, whatever its shadow does.
    return (
        f"<g data-peg='{hole_name(hole)}'><circle class='target' r='46' fill='none'/>"
        f"<use class='peg' href='#{peg_id(SYMBOLS[hole])}'/></g>"
    )


@lru_cache(maxsize=4)
def _marks(position: Position, last_action: Action | None) -> str:
    return pieces.covered_marks(position) + pieces.last_action_marks(last_action)


def _rings(points: Iterable[Point], kind: str, radius: int) -> str:
    return "".join(at(point, f"<circle class='{kind}' r='{radius}'/>") for point in sorted(points))


def _cues(tool: Tool) -> str:
    """Rings round whatever can be touched next."""
    if isinstance(tool, Laying):
        return _rings((NOTCHES[notch] for notch in tool.choices), "beacon", 19)
    if not isinstance(tool, Moving):
        return ""
    if tool.source or tool.carried:
        chosen = [tool.source] if tool.source else []
        return _rings(tool.choices, "landing", 35) + _rings(chosen, "halo chosen", 45)
    return _rings(tool.choices, "halo", 42)


def _bands(state: BoardState, animation: MoveAnimation | None) -> str:
    position = state.data.position
    drawn = list(
        _settled_bands(animation.before if animation and not animation.steps else position)
    )
    if animation and animation.steps:
        still = [t for i, t in enumerate(pieces.tracks_of(position)) if i not in animation.pieces]
        shapes = [shape for band in animation.pieces.values() for shape in band]
        tracks = iter(lay_out(shapes, position.pegs, beside=still))
        for index, band in animation.pieces.items():
            drawn[index] = pieces.band(position, index, [next(tracks) for _ in band])

    emphasis = [_emphasis(state, index) for index in range(len(drawn))]
    order = sorted(range(len(drawn)), key=lambda index: emphasis[index] == "front")
    return "".join(
        f"<g class='band {emphasis[index]}' data-band='{index}'"
        f" data-route='{position.bands[index].route}'>{drawn[index]}</g>"
        for index in order
    )


@lru_cache(maxsize=4)
def _settled_bands(position: Position) -> tuple[str, ...]:
    tracks = enumerate(pieces.tracks_of(position))
    return tuple(pieces.band(position, index, [track]) for index, track in tracks)


def _emphasis(state: BoardState, index: int) -> str:
    position = state.data.position
    if state.band_shown_alone is not None:
        return "front" if index == state.band_shown_alone else "faint"
    if position.phase is Phase.BANDS:
        return "waiting"
    leading = position.outcome.winner if position.outcome else position.turn
    return "front" if leading in (position.bands[index].owner, None) else "waiting"


def _ghost_paths(tracks: Iterable[tuple[int, Track]]) -> str:
    return "".join(
        f"<g class='ghost band-{index}'><path d='{track.path}'/><path d='{track.path}'/></g>"
        for index, track in tracks
    )


@lru_cache(maxsize=64)
def _ghost(position: Position, move: Move | None) -> str:
    """Where the bands that `move` releases would settle."""
    if move is None:
        return ""
    bands = enumerate(zip(position.bands, position.after(move).bands, strict=True))
    released = tuple((index, band) for index, (was, band) in bands if band is not was)
    return _ghost_bands(released, position.pegs - {move.source})


@lru_cache(maxsize=16)  # Most of a peg's targets give the same bands.
def _ghost_bands(bands: tuple[tuple[int, Band], ...], pegs: frozenset[Hole]) -> str:
    tracks = lay_out([band.shape for _, band in bands], pegs)
    return _ghost_paths(zip((index for index, _ in bands), tracks, strict=True))


@lru_cache(maxsize=4)  # While a band is pulled, what it would settle into seldom changes.
def _draft_tracks(position: Position, shape: Taut) -> list[Track]:
    return lay_out([shape], position.pegs, beside=pieces.tracks_of(position))


def _draft(tool: Laying) -> str:
    draft, position, grip = tool.draft, tool.position, tool.grip
    if draft is None:
        return ""
    index, laid = len(position.bands), pieces.tracks_of(position)
    tracks = _draft_tracks(position, draft.shape)
    ghost = ""
    if grip and grip.held:
        ghost = _ghost_paths([(index, tracks[0])])
        tracks = lay_out(grip.held, position.pegs, beside=laid)
    band = pieces.elastic(index, "".join(t.path for t in tracks), "".join(t.beads for t in tracks))
    ends = [draft.start] if draft.end is None else [draft.start, draft.end]
    state = "overstretched" if draft.too_long else ""
    return f"{ghost}<g class='draft {state}'>{band}{pieces.knobs(index, ends)}</g>"


def _hand(tool: Tool) -> str:
    """Whatever is above the pegs: what the finger holds, and where it would land."""
    if isinstance(tool, Laying):
        return _draft_handle(tool)
    hand = ""
    aim = tool.aim
    if isinstance(tool, Moving):
        if tool.target:
            hand += at(
                tool.target, f"<use class='pending' href='#{peg_id(SYMBOLS[tool.target])}'/>"
            )
        aim = aim if aim in tool.choices else None
    elif not isinstance(tool, Placing):
        aim = None
    if aim:
        hand += _rings([aim], "aim", 62 if tool.carried else 44)
        if aim not in tool.position.pegs:
            hand += f"<g class='phantom'>{pieces.peg(aim)}</g>"
    if tool.carried:
        source = tool.source if isinstance(tool, Moving) else None
        held = peg_id(SYMBOLS[source] if source else None)
        hand += at(tool.carried, f"<use class='in-hand' href='#{held}' transform='scale(1.55)'/>")
    return hand


def _suggestion(move: Move | None) -> str:
    if move is None:
        return ""
    return f"<g class='suggestion'>{_rings(move, 'advised', 40)}{pieces.arrow(move, ADVICE, 9)}</g>"


def _draft_handle(tool: Laying) -> str:
    draft, grip = tool.draft, tool.grip
    handle = _rings([NOTCHES[grip.notch]], "aim", 36) if grip and grip.notch else ""
    if draft and draft.end is None:
        knob = pieces.knob(len(tool.position.bands))
        handle += at(draft.shape.end, f"<circle class='tip' r='32'/>{knob}")
    return handle
