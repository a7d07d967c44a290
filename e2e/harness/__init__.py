"""What the browser tests drive the page with. conftest.py offers it as fixtures."""

from harness.board import Board, Pixel, Spot
from harness.guard import Guard
from harness.pointers import Mouse, Pointer, Touch

__all__ = ["Board", "Guard", "Mouse", "Pixel", "Pointer", "Spot", "Touch"]
