"""Training: a puzzle rating, puzzles that fit it, and missed ones that come back."""
