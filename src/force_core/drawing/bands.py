"""Bands, drawn on their true line. One that is drawn over a hole covers it, and no other does."""

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise, repeat
from math import ceil, degrees, pi, tau

from force_core.drawing.markup import UNIT, at, pair
from force_core.drawing.theme import BAND_COLOURS
from force_core.geometry import PEG_RADIUS, Contact, Peg, Point, Run, Stop, Taut
from force_core.rules.band import Band

BAND_WIDTH = 11
"""In SVG units."""

_THIN_WIDTH = 6.5
"""The rubber of a band that does not lead. With its edging it is still `BAND_WIDTH` wide."""

_STRAND_WIDTH = 8.6
_TWIST_STRIPE = 18
_OUTER_RING = 25.9  # As far out as a band may be drawn: 0.08 from its true line.
_ARC = f"A{PEG_RADIUS * UNIT:g} {PEG_RADIUS * UNIT:g} 0 0"


def centre_line(shape: Taut, longest_arc: float = pi / 2) -> str:
    """Path data for the band's exact shape."""
    runs = shape.runs
    arcs = map(_round, runs, shape.wraps, repeat(longest_arc))
    return f"M{pair(shape.start)}{''.join(arcs)}L{pair(shape.end)}"


@lru_cache(maxsize=512)  # While a band is dragged or snaps, most of it stays as it was.
def _round(run: Run, wrap: float, longest_arc: float) -> str:
    """Along `run`, and round the peg at its end."""
    side, steps = 1 if run.last.reach > 0 else -1, ceil(wrap / longest_arc)
    headings = (run.heading + side * wrap * step / steps for step in range(1, steps + 1))
    arcs = (f"{_ARC} {int(side < 0)} {pair(run.last.touch_point(each))}" for each in headings)
    return f"L{pair(run.end)}{''.join(arcs)}"


def widths(is_thin: bool) -> tuple[float, float]:
    """Of a band's edging and of its rubber. The edging parts it from whatever it crosses."""
    return (BAND_WIDTH, _THIN_WIDTH) if is_thin else (BAND_WIDTH + 3, BAND_WIDTH)


def elastic(index: int, path: str, is_thin: bool = False) -> str:
    """The band laid `index`th, along `path`: player 1's are plain, player 2's are stitched."""
    edging, rubber = widths(is_thin)
    stitches = f"<path d='{path}' stroke-width='2.5' stroke-dasharray='3 15'/>"
    return (
        "<g fill='none' stroke='var(--sky)' stroke-linejoin='round'>"
        f"<path d='{path}' stroke-width='{edging}' stroke-opacity='.55'/>"
        f"<path class='rubber' d='{path}' stroke='{BAND_COLOURS[index]}' stroke-width='{rubber}'/>"
        f"{'' if index % 2 else stitches}</g>"
    )


def knob(index: int) -> str:
    """The end of a band: round for player 1, a diamond for player 2."""
    paint = f"fill='{BAND_COLOURS[index]}' stroke='var(--sky)' stroke-width='2'"
    if index % 2:
        return f"<circle r='14' {paint}/>"
    return f"<path d='M0-18 18 0 0 18-18 0z' {paint}/>"


@lru_cache(maxsize=16)
def knobs(index: int, *ends: Point) -> str:
    return "".join(at(end, knob(index)) for end in ends)


@lru_cache(maxsize=32)
def laid_band(index: int, band: Band, is_thin: bool) -> str:
    ends = knobs(index, band.shape.start, band.shape.end)
    return elastic(index, centre_line(band.shape), is_thin) + ends


@lru_cache(maxsize=8)
def twists(*routes: tuple[int, tuple[Contact, ...]]) -> str:
    """Where bands lie on each other, a twist of their colours.

    Each route is a band's index and its contacts. The last one is on top.
    """
    runs: dict[tuple[Stop, Stop], list[int]] = defaultdict(list)
    coils: dict[Peg, list[int]] = defaultdict(list)
    for index, contacts in routes:
        for first, last in pairwise(contacts):  # No run from a notch is shared.
            runs[_either_way(first, last)].append(index)
        for contact in contacts:
            coils[contact.peg] += [index] * contact.turns
    shared = (_twisted_run(*stops, tuple(bands)) for stops, bands in runs.items() if bands[1:])
    coiled = (at(peg, _coil(tuple(bands)), "class='coil'") for peg, bands in coils.items() if bands)
    return f"<g fill='none' stroke-width='{_STRAND_WIDTH}'>{''.join((*shared, *coiled))}</g>"


def _either_way(first: Contact, last: Contact) -> tuple[Stop, Stop]:
    """A run's two stops, the same whichever way it is followed."""
    if first.peg > last.peg:
        first, last = last.reversed(), first.reversed()
    return Stop(*first.peg, first.side * PEG_RADIUS), Stop(*last.peg, last.side * PEG_RADIUS)


@lru_cache(maxsize=128)
def _twisted_run(first: Stop, last: Stop, bands: tuple[int, ...]) -> str:
    run = Run.between(first, last)
    length = run.length * UNIT
    # A whole number of rounds, so that even the shortest run shows every colour.
    stripe = length / len(bands) / max(1, round(length / len(bands) / _TWIST_STRIPE))
    place = f"translate({pair(run.start)})rotate({-degrees(run.heading):.2f})skewX(-35)"
    line = f"M0 0H{length:.1f}"
    return f"<g class='twist' transform='{place}'>{_stripes(line, stripe, bands)}</g>"


@lru_cache(maxsize=64)
def _coil(bands: tuple[int, ...]) -> str:
    """Every whole turn round one peg lies on the same circle, so they share it as a twist.

    It is drawn above all the bands, or one that only bends there would hide it. A second, thin
    ring tells it from a loop, which can look closed too.
    """
    radius, top = PEG_RADIUS * UNIT, bands[-1]
    ring = f"M{-radius:g} 0{_ARC} 0 {radius:g} 0{_ARC} 0 {-radius:g} 0"
    outer = f"<circle class='strand band-{top}' r='{_OUTER_RING}'"
    edges = (
        f"<path class='strand band-{top}' d='{ring}' stroke='var(--sky)' stroke-width='13'/>"
        f"{outer} style='stroke:{BAND_COLOURS[top]}' stroke-width='3'/>"
    )
    if len(bands) == 1:
        return f"{edges}<path class='strand band-{top}' d='{ring}' stroke='{BAND_COLOURS[top]}'/>"
    return edges + _stripes(ring, tau * radius / len(bands) / (3 if len(bands) == 2 else 2), bands)


def _stripes(path: str, stripe: float, bands: tuple[int, ...]) -> str:
    """The bands' colours in turn. A line parts them, since two may be the same player's."""
    gap, period = 2.4, stripe * len(bands)
    colours = (
        f"<path class='strand band-{index}' d='{path}' stroke='{BAND_COLOURS[index]}'"
        f" stroke-dasharray='{stripe:.2f} {period - stripe:.2f}'"
        f" stroke-dashoffset='{-turn * stripe:.2f}'/>"
        for turn, index in enumerate(bands)
    )
    return (
        f"{''.join(colours)}<path class='strand band-{bands[-1]}' d='{path}'"
        f" stroke='var(--sky)' stroke-dasharray='{gap} {stripe - gap:.2f}'/>"
    )
