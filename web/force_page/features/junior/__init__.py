"""The game for children."""
