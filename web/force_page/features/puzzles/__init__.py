"""Puzzles: solving one, the list with its progress, the puzzle of the day, and training."""
