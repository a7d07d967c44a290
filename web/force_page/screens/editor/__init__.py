"""Composing a position, and proving it as a puzzle."""
