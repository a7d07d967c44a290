"""The first screen, and starting a game."""
