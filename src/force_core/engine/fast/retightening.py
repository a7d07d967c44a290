"""Tightening a band again, only round a peg that has gone or come loose.

A window is the few consecutive stops of the band that are being tightened.
"""

from functools import lru_cache
from itertools import pairwise
from math import acos, floor, remainder, tau
from typing import NamedTuple

from force_core.engine.fast.masks import Masks, bits_of
from force_core.engine.fast.segments import Segments
from force_core.geometry import PEG_RADIUS, Point, tighten
from force_core.geometry.taut import points_round

SLACK_ANGLE = 1e-7
"""Rounding in a sum of angles stays far below this, and a real bend far above."""

# A window's end pegs get one extra coil, from a point just off the rim, so that they hold on.
_COIL_REACH = 0.3
_COIL_WRAP = tau - acos(PEG_RADIUS / _COIL_REACH)
# Turned by less than this, a run cannot have swung past the peg at either of its ends.
_SAFE_SWING = 2.0
_SHARPEST_CORNER = 3.0


class _Patch(NamedTuple):
    """What replaces the inside of a window, and the wrap that the window's two ends gain."""

    stops: tuple[int, ...]
    wraps: tuple[float, ...]
    first_gain: float
    last_gain: float


def bend(arriving: float, leaving: float, side: int) -> float:
    """The wrap between two headings, whole turns aside."""
    return (side * (leaving - arriving) + SLACK_ANGLE) % tau - SLACK_ANGLE


class Retightener:
    """Tightens bands on one board, and remembers the windows that it has met."""

    def __init__(self, masks: Masks, segments: Segments) -> None:
        self._masks, self._segments = masks, segments
        self._region = lru_cache(maxsize=1 << 13)(self._find_region)
        self._patch = lru_cache(maxsize=1 << 13)(self._find_patch)

    def clear_caches(self) -> None:
        self._region.cache_clear()
        self._patch.cache_clear()

    def retighten(self, stops: list[int], wraps: list[float], pegs: int) -> int:
        """Tighten a band in place among `pegs`. Returns the holes that the result depends on."""
        bits = self._segments.bits
        consulted = 0
        index = 1
        while index < len(stops) - 1:
            if bits[stops[index]] & pegs and wraps[index] > -SLACK_ANGLE:
                index += 1
                continue
            first, last = index - 1, index + 1
            while True:
                while bits[stops[last]] & ~pegs:
                    last += 1
                window = tuple(stops[first : last + 1])
                region = self._region(window)
                turns = tuple(
                    floor((wraps[i] + SLACK_ANGLE) / tau) if bits[stops[i]] & pegs else 0
                    for i in range(first + 1, last)
                )
                if patch := self._patch(window, turns, pegs & region):
                    break
                first, last = max(first - 1, 0), min(last + 1, len(stops) - 1)
            consulted |= region
            wraps[first] += patch.first_gain
            wraps[last] += patch.last_gain
            stops[first + 1 : last] = patch.stops
            wraps[first + 1 : last] = patch.wraps
            index = max(first, 1)
        return consulted

    def _find_region(self, window: tuple[int, ...]) -> int:
        """The convex hull of a window, which it cannot leave as it tightens."""
        region = 0
        for i in range(len(window) - 2):
            for j in range(i + 1, len(window) - 1):
                for k in range(j + 1, len(window)):
                    region |= self._segments.triangle(window[i], window[j], window[k])
        return region

    def _find_patch(
        self, window: tuple[int, ...], turns: tuple[int, ...], pegs: int
    ) -> _Patch | None:
        """Tighten a window between its ends, or give `None` if it needs ends further apart."""
        bits, sides, segment = self._segments.bits, self._segments.sides, self._segments.segment
        first, last = window[0], window[-1]
        ends = bits[first] | bits[last]
        if bits[first] & bits[last]:
            return None
        headings = [segment(a, b).heading for a, b in pairwise(window)]
        if len(window) == 3 and (patch := self._cut_corner(window, headings, pegs)):
            return patch

        outline = self._coil(first, headings[0], -1)[::-1]
        for stop, whole, (arriving, leaving) in zip(
            window[1:-1], turns, pairwise(headings), strict=True
        ):
            side = sides[stop]
            wrap = bend(arriving, leaving, side) + tau * whole
            outline += list(points_round(self._segments.stops[stop], arriving, side * wrap))
        outline += self._coil(last, headings[-1], 1)
        taut = tighten(outline, self._masks.holes_of(pegs | ends))

        stops = [self._segments.peg_stops[contact.peg, contact.side] for contact in taut.contacts]
        wraps = list(taut.wraps)
        gains = [0.0, 0.0]
        for end in 0, -1:
            if bits[window[end]]:
                if not stops or stops.pop(end) != window[end]:
                    return None
                gains[end] = wraps.pop(end) - _COIL_WRAP
        return _Patch(tuple(stops), tuple(wraps), *gains)

    def _cut_corner(
        self, window: tuple[int, ...], headings: list[float], pegs: int
    ) -> _Patch | None:
        """The usual case: two runs become the convex hull of the pegs in their triangle.

        Gives `None` if the triangle is too blunt or too thin for angles alone to decide.
        """
        segments = self._segments
        bits, sides, segment = segments.bits, segments.sides, segments.segment
        (first, corner, last), (leaving, arriving) = window, headings
        direct = segment(first, last).heading
        out, back = remainder(direct - leaving, tau), remainder(arriving - direct, tau)
        if abs(out) > _SAFE_SWING or abs(back) > _SAFE_SWING:
            return None
        pegs &= ~(bits[first] | bits[last])
        if not pegs:
            return _Patch((), (), sides[first] * out, sides[last] * back)
        if out * back < SLACK_ANGLE or abs(out + back) > _SHARPEST_CORNER:
            return None

        side = 1 if out > 0 else -1
        inside = [
            stop
            for peg in bits_of(pegs & ~bits[corner])
            for stop in [segments.stop_round[peg, side]]
            if bend(leaving, segment(first, stop).heading, side) <= side * out + SLACK_ANGLE
            and bend(segment(stop, last).heading, arriving, side) <= side * back + SLACK_ANGLE
        ]
        stops, wraps, here, heading = [], [], first, leaving
        while here != last:
            # The next stop is the one that needs the least turn, and of several the nearest.
            chosen, run = last, segment(here, last)
            least = bend(heading, run.heading, side)
            for stop in inside:
                other = segment(here, stop)
                turn = bend(heading, other.heading, side)
                if turn < least + (SLACK_ANGLE if other.length < run.length else -SLACK_ANGLE):
                    chosen, run, least = stop, other, turn
            stops.append(chosen)
            wraps.append(least)
            inside = [stop for stop in inside if stop != chosen]
            here, heading = chosen, run.heading
        gains = sides[first] * side * wraps[0], sides[last] * remainder(arriving - heading, tau)
        return _Patch(tuple(stops[:-1]), tuple(wraps[1:]), *gains)

    def _coil(self, number: int, heading: float, direction: int) -> list[Point]:
        """A whole turn round a stop, onwards or backwards from where a run meets it."""
        stop, side = self._segments.stops[number], self._segments.sides[number]
        if not side:
            return [stop[:2]]
        turn = list(points_round(stop, heading, direction * side * tau))
        turn[-1] = stop._replace(reach=side * _COIL_REACH).touch_point(heading)
        return turn
