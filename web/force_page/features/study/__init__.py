"""Studying a game: side lines, comments, judgements and marks."""
