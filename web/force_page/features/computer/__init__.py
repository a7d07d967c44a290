"""The computer as an opponent, and as a helper."""
