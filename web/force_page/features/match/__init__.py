"""A match: two games on one set-up, with the sides swapped."""
