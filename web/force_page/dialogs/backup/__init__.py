"""Keeping games: one file that holds everything, and storage that the browser leaves alone."""
