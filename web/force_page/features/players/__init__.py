"""Changing the names and the seats of the game on the board."""
