"""Typing a hole, a route or a move."""
