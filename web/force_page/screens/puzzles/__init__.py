"""Puzzles: the overview, and solving one."""
