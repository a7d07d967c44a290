"""Puzzles in the page: the list with its progress, and the guide to solving one."""
