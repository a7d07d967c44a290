"""Play: the opponents, the player's rating, and ways to start a game."""
