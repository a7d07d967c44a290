"""A proof that a band is the taut form of a stroke, which shares no code with `tighten`.

The taut shape is unique, so three facts settle it: the band passes the pegs as the stroke does,
no run goes through a peg, and each wrap turns towards its peg.
"""

from fractions import Fraction
from itertools import pairwise
from math import asin, atan2, ceil, cos, dist, hypot, sin, tau

# Whole numbers keep the crossings exact. Moving each peg a hair down, and far less to the left,
# takes its centre off any stroke, to the side that `tighten` promises.
SCALE = 1 << 400
NUDGE = -1, -(1 << 150)
RAY = 1_000_003, 377_911


def exact(point, origin=(0, 0)):
    return tuple(int((Fraction(v) + o) * SCALE) for v, o in zip(point, origin, strict=True))


def word(points, pegs):
    """The homotopy class: the crossings of a slanting ray from each peg, reduced."""

    def across_and_along(x, y):
        return RAY[0] * y - RAY[1] * x, RAY[0] * x + RAY[1] * y

    rays = sorted(across_and_along(x * SCALE + NUDGE[0], y * SCALE + NUDGE[1]) for x, y in pegs)
    letters = []
    for (u0, v0), (u1, v1) in pairwise(across_and_along(*point) for point in points):
        sign = 1 if u1 > u0 else -1
        for u, v in rays[::sign]:
            if (u0 < u) != (u1 < u) and sign * ((v0 - v) * (u1 - u0) + (u - u0) * (v1 - v0)) > 0:
                if letters and letters[-1] == (u, -sign):
                    letters.pop()
                else:
                    letters.append((u, sign))
    return letters


def tangent(first, last):
    """The heading and length of the run between two circles, each (x, y, signed radius)."""
    x, y, sidestep = last[0] - first[0], last[1] - first[1], last[2] - first[2]
    distance = hypot(x, y)
    tilt = asin(max(-1, min(1, sidestep / distance))) if distance else 0
    return atan2(y, x) - tilt, distance * cos(tilt)


def assert_taut(band, stroke, pegs, radius):
    circles = [(*c.peg, c.side * radius) for c in band.contacts]
    circles = [(*stroke[0], 0), *circles, (*stroke[-1], 0)]
    runs = [tangent(first, last) for first, last in pairwise(circles)]
    slack = 1e-8 + 1e-14 * max(length for _, length in runs)

    for (x, y, reach), (heading, length) in zip(circles, runs, strict=False):
        for peg in pegs:
            along = (peg[0] - x) * cos(heading) + (peg[1] - y) * sin(heading)
            left = (peg[1] - y) * cos(heading) - (peg[0] - x) * sin(heading) + reach
            assert hypot(max(-along, 0, along - length), left) > radius - slack, f"through {peg}"

    outline, total = [exact(stroke[0])], sum(length for _, length in runs)
    for contact, wrap, (arriving, leaving) in zip(
        band.contacts, band.wraps, pairwise(heading for heading, _ in runs), strict=True
    ):
        assert contact.peg in pegs
        assert wrap >= 0
        reach, turning = contact.side * radius, contact.side * wrap
        # An end on a peg's rim leaves the heading of its empty run ill-conditioned.
        mismatch = dist(
            (cos(arriving + turning), sin(arriving + turning)), (cos(leaving), sin(leaving))
        )
        assert mismatch < 1e-3, f"a kink at {contact.peg}"
        steps = 1 + ceil(8 * wrap / tau)
        for step in range(steps + 1):
            heading = arriving + turning * step / steps
            outline.append(exact((reach * sin(heading), -reach * cos(heading)), contact.peg))
        total += radius * wrap
    outline.append(exact(stroke[-1]))

    assert word(outline, pegs) == word(map(exact, stroke), pegs), "another way among the pegs"
    assert abs(band.length - total) < 1e-6 + 1e-12 * total
