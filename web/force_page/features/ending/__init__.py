"""The end of a game: a card with the result, and what to do next."""
