"""Choosing who plays a new game, and by which rules."""
