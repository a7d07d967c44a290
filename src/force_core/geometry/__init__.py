"""Taut bands among round pegs. Nothing here knows the board or the rules."""

from force_core.geometry.runs import ANTICLOCKWISE, CLOCKWISE, TOLERANCE, Peg, Point, Run, Stop
from force_core.geometry.taut import Contact, Taut
from force_core.geometry.tightening import PEG_RADIUS, tighten

__all__ = [
    "ANTICLOCKWISE",
    "CLOCKWISE",
    "PEG_RADIUS",
    "TOLERANCE",
    "Contact",
    "Peg",
    "Point",
    "Run",
    "Stop",
    "Taut",
    "tighten",
]
