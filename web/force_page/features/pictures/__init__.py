"""Pictures of the game on the board: PNG, SVG and an animated GIF."""
