"""Keeping a half-laid band with its game."""
