"""Home, and starting a game."""
