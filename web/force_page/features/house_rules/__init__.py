"""A game on other rules than the classic ones."""
