"""Puzzles: the list with its progress, and solving one."""
