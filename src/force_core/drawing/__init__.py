"""SVG as pure functions. One set of drawings serves the live board, exports and posters."""

from force_core.drawing.pictures import board_svg, icon_svg, live_board, position_svg

__all__ = ["board_svg", "icon_svg", "live_board", "position_svg"]
