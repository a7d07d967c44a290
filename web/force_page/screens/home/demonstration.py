"""The end of a real game, as pictures that CSS shows in turn. Only the build runs this.

It lies over the empty live board, and uses that board's map and symbols.
"""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from force_core import Move, Position, read_record
from force_core.drawing import bands, pegs, race
from force_core.drawing.arrows import advice_arrow
from force_core.drawing.backdrop import view_box
from force_core.drawing.markup import at, discs, document, escape, to_svg
from force_core.drawing.theme import PLAYER_COLOURS
from force_page.board.snap import snap_frames
from force_page.language import tr
from force_page.ui.icons import icon

ENDING = """force 1
pegs f5 d6 e3 d7 e8 f2 h7 c8 f8 d2 h5 h3
band 7 f5+ 17
band 1 d6- 24
band 28 e3+ 13
band 30 d7- 11
moves d6-c3 f5-d8 d7-e5
"""

# In seconds. Each turn is a look at the position, an arrow, the peg's slide, and the snap.
_TURN = 5.0
_ARROW, _SLIDE, _SNAP = 2.4, 3.8, 4.5
_FRAME = 0.05
_STEPS_A_FRAME = 3
_WON = 3 * _TURN
_INVITATION = _WON + 3.5
_LOOP = _INVITATION + 3.5
_STILL = _ARROW
"""The moment that is shown when nothing may move."""

InEveryLanguage = Callable[[Callable[[], str]], str]


class Shot(NamedTuple):
    """A part of the picture, and when it is on show."""

    start: float
    end: float
    markup: str


def demonstration_html(in_every_language: InEveryLanguage) -> str:
    game = read_record(ENDING)
    moves = [action for action in game.actions if isinstance(action, Move)]
    positions = [game.up_to(game.setup_length + count).position for count in range(len(moves) + 1)]
    shots = [*_grounds(positions), *_bands(positions, moves), *_pegs(positions, moves)]
    captions = [Shot(start, end, in_every_language(words)) for start, end, words in _captions()]
    timings = "".join(map(_keyframes, captions)) + _clock(shots)
    parts = "".join(
        f"<g class='part' style='--from:{_ticks(start)};--to:{_ticks(end)}'>{markup}</g>"
        for start, end, markup in shots
    )
    picture = f"<g class='clock' style='--now:{_ticks(_STILL)}'>{parts}</g>"
    slides = "".join(_slide(turn, move) for turn, move in enumerate(moves))
    return (
        f"<div id='demo' style='--loop:{_LOOP}s'><style>{timings}{slides}</style>"
        "<input type='checkbox' id='pause-demo' name='pause-demo'>"
        f"<div class='film' aria-hidden='true'>{document(view_box(game.variant.board), picture)}"
        + "".join(f"<p {_timed(shot)}>{shot.markup}</p>" for shot in captions)
        + f"</div><label for='pause-demo'>{icon('pause')}{icon('play')}"
        f"{in_every_language(_pause_name)}</label></div>"
    )


def _pause_name() -> str:
    name = escape(tr("Pause the demonstration"))
    return f"<span role='img' aria-label='{name}'></span>"


def _captions() -> list[tuple[float, float, Callable[[], str]]]:
    starts: dict[float, Callable[[], str]] = {
        0: lambda: escape(tr("Pegs hold Red’s two bands.")),
        _ARROW: lambda: escape(tr("Drag a peg to the same symbol.")),
        _SNAP: lambda: escape(tr("Snap! One band is free.")),
        _TURN + _ARROW: lambda: escape(tr("Blue frees one too.")),
        2 * _TURN + _ARROW / 2: lambda: escape(tr("Red has one peg to go…")),
        _WON: lambda: escape(tr("Both bands are free: Red wins!")),
        _INVITATION: lambda: escape(tr("Tap the board to try it.")),
    }
    return [(start, end, starts[start]) for start, end in pairwise([*starts, _LOOP])]


def _stays(positions: list[Position]) -> Iterator[tuple[float, float, Position]]:
    """When each position stands on the board."""
    changes = (turn * _TURN + _SNAP for turn in range(len(positions) - 1))
    for (start, end), position in zip(pairwise([0, *changes, _LOOP]), positions, strict=True):
        yield start, end, position


def _grounds(positions: list[Position]) -> Iterator[Shot]:
    """What lies under the bands."""
    for start, end, position in _stays(positions):
        yield Shot(start, end, pegs.closed_holes(position))
    for turn, position in enumerate(positions[:-1]):
        tint = race.areas_to_clear(position, position.turn)
        yield Shot(turn * _TURN, turn * _TURN + _SNAP, tint)
    for start, end, position in _stays(positions):
        yield Shot(start, end, pegs.plates(position.pegs) + pegs.lit_symbols(position))
    for band in positions[-1].bands:
        if band.is_free and band.owner == 1:
            glow = f"stroke='{PLAYER_COLOURS[1]}' stroke-width='44' opacity='.25'"
            line = bands.centre_line(band.shape)
            yield Shot(_WON, _LOOP, f"<path d='{line}' stroke-linecap='round' {glow}/>")


def _bands(positions: list[Position], moves: list[Move]) -> Iterator[Shot]:
    for index in 0, 2, 1, 3:  # Red's lead.
        is_thin = index % 2 == 0
        since, band = 0.0, positions[0].bands[index]
        for turn, move in enumerate(moves):
            if move.source not in band.touched:
                continue
            after, released = positions[turn + 1], turn * _TURN + _SNAP
            yield Shot(
                since, released, bands.elastic(index, bands.centre_line(band.shape), is_thin)
            )
            since = released
            for pieces in list(snap_frames(band.shape, move.source, after.pegs))[1::_STEPS_A_FRAME]:
                frame = bands.elastic(index, "".join(map(bands.centre_line, pieces)), is_thin)
                yield Shot(since, since + _FRAME, frame)
                since += _FRAME
            band = after.bands[index]
        yield Shot(since, _LOOP, bands.elastic(index, bands.centre_line(band.shape), is_thin))
        yield Shot(0, _LOOP, bands.knobs(index, band.shape.start, band.shape.end))


def _pegs(positions: list[Position], moves: list[Move]) -> Iterator[Shot]:
    for start, end, position in _stays(positions):
        held = pegs.held_marks(*(band.touched for band in position.bands))
        yield Shot(start, end, pegs.pins(position.pegs) + held)
    for turn, move in enumerate(moves):
        begun = turn * _TURN
        ring = f"<path d='{discs([move.target], 43)}' fill='none' stroke='var(--good)'"
        aim = f"{ring} stroke-width='5'/>{advice_arrow(move)}"
        yield Shot(begun + _ARROW, begun + _SNAP, aim)
        carried = f"<g class='slide' style='animation-name:slide-{turn}'>{_lifted_pin()}</g>"
        yield Shot(begun + _SLIDE, begun + _SNAP, at(move.source, carried))


def _lifted_pin() -> str:
    return f"<g transform='scale(1.6)'>{pegs.pin()}</g>"


def _slide(turn: int, move: Move) -> str:
    (x0, y0), (x1, y1) = map(to_svg, move)
    lifted, landed = _share(turn * _TURN + _SLIDE), _share(turn * _TURN + _SNAP)
    return (
        f"@keyframes slide-{turn}{{0%,{lifted}{{transform:none}}"
        f"{landed},to{{transform:translate({x1 - x0}px,{y1 - y0}px)}}}}"
    )


def _ticks(seconds: float) -> int:
    return round(seconds * 100)


def _clock(shots: list[Shot]) -> str:
    """One animation tells every part the time. The browser works on each one at every frame."""
    changes = sorted({_ticks(time) for shot in shots for time in (shot.start, shot.end)})
    steps = "".join(f"{_share(tick / 100)}{{--now:{tick}}}" for tick in changes)
    return f"@keyframes demo-clock{{{steps}}}"


def _timing(shot: Shot) -> str:
    return f"shot-{_ticks(shot.start)}-{_ticks(shot.end)}"


def _keyframes(shot: Shot) -> str:
    return (
        f"@keyframes {_timing(shot)}{{0%{{visibility:hidden}}"
        f"{_share(shot.start)}{{visibility:visible}}{_share(shot.end)},to{{visibility:hidden}}}}"
    )


def _timed(shot: Shot) -> str:
    still = " still" if shot.start <= _STILL < shot.end else ""
    return f"class='shot{still}' style='animation-name:{_timing(shot)}'"


def _share(seconds: float) -> str:
    return f"{seconds / _LOOP:.2%}"
