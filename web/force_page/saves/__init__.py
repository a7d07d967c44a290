"""Saved games: their stored format, the shelf that holds them, and saving as play goes on."""
