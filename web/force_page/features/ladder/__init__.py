"""The ladder: which games are rated, the player's record and rating, and who is next."""
