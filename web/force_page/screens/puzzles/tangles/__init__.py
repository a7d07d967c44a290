"""Tangles: puzzles in which one band must put as many pegs in the way as it can."""
