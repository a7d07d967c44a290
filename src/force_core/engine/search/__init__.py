"""Choosing a move: the search, its evaluation, the levels, and the exact solver."""
