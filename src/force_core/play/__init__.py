"""A game between two people: what goes on beside the board. Time is always an argument."""
