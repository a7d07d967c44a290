"""Importing a game, and exporting it as a record or a picture."""
