"""Asking before each move is made, for players who want that."""
