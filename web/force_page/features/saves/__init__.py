"""Saving the game on the board, reopening it, and the list of saved games."""
