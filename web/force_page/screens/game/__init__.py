"""A saved game: against the computer, at one table, or by message."""
