"""The board, the actions, and the positions and games that they make."""
