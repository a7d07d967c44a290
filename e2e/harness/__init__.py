"""What the browser tests drive the page with. conftest.py offers it as fixtures."""

from harness.board import Board, Pixel, Spot
from harness.guard import Guard
from harness.panel import Panel
from harness.pointers import Mouse, Pointer, Touch
from harness.scene import Scene

__all__ = ["Board", "Guard", "Mouse", "Panel", "Pixel", "Pointer", "Scene", "Spot", "Touch"]
