"""Reading drawn paths back, as a browser would, into board units."""

import re
from itertools import pairwise
from math import asin, atan2, cos, dist, pi, sin

from force_core.geometry.taut import Taut

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")


def traced(path):
    """Points along a path of lines and short circular arcs. Any other command is an error."""
    points = []
    for command, text in _COMMAND.findall(path):
        numbers = [float(number) for number in text.split()]
        assert command in "MLA", f"a band has no {command} command"
        if command == "A":
            points += _arc(points[-1], tuple(numbers[-2:]), numbers[0], numbers[4])
        points.append(tuple(numbers[-2:]))
    return [(x / 100, 9 - y / 100) for x, y in points]


def _arc(start, end, radius, sweep):
    half, way = asin(min(1, dist(start, end) / 2 / radius)), 1 if sweep else -1
    inward = atan2(end[1] - start[1], end[0] - start[0]) + way * (pi / 2 - half)
    x, y = start[0] + radius * cos(inward), start[1] + radius * sin(inward)
    angles = (inward + pi + way * 2 * half * step / 24 for step in range(1, 24))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def true_line(shape: Taut):
    points = [shape.start]
    for run, wrap, contact in zip(shape.runs, shape.wraps, shape.contacts, strict=False):
        headings = (run.heading + contact.side * wrap * step / 200 for step in range(201))
        points += map(run.last.touch_point, headings)
    return [*points, shape.end]


def length(points):
    return sum(dist(a, b) for a, b in pairwise(points))


def disc_centres(path):
    """The holes round which a path of `markup.discs` draws."""
    return {(int(x) // 100, 9 - int(y) // 100) for x, y in re.findall(r"M(\d+) (\d+)", path)}
