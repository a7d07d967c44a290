"""FORCE, the 1977 game of pegs and elastic bands: its geometry, rules and record.

The names in `__all__` are the public library. Everything else may change between releases.
"""

from force_core.formats.link import read_link, write_link, write_study_link
from force_core.formats.message import read_record, read_study
from force_core.formats.record import parse_action, write_record, write_study
from force_core.geometry import Contact, tighten
from force_core.rules.actions import Move, Placement, Route
from force_core.rules.board import Board
from force_core.rules.game import Game
from force_core.rules.position import Ending, Outcome, Position
from force_core.rules.refusal import IllegalAction, MalformedInput, Reason, Refusal
from force_core.rules.study import Note, Study
from force_core.rules.time_control import TimeControl
from force_core.rules.variant import Variant

__version__ = "0.1.0"

__all__ = [
    "Board",
    "Contact",
    "Ending",
    "Game",
    "IllegalAction",
    "MalformedInput",
    "Move",
    "Note",
    "Outcome",
    "Placement",
    "Position",
    "Reason",
    "Refusal",
    "Route",
    "Study",
    "TimeControl",
    "Variant",
    "parse_action",
    "read_link",
    "read_record",
    "read_study",
    "tighten",
    "write_link",
    "write_record",
    "write_study",
    "write_study_link",
]
