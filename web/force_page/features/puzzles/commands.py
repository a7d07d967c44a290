"""The commands that lead from one part of the puzzles to another."""

from force_page.state.commands import CommandWith

OPEN_PUZZLE = CommandWith("open-puzzle", str)
TRAIN = CommandWith("train", str)
"""Takes a theme's value, or `ANY_THEME`."""
OPEN_DAY = CommandWith("puzzle-of-day", int)
SHARE_RESULT = CommandWith("share-puzzle-result", int)
"""Takes a day."""
