"""The computer's part in the set-up: placing pegs and laying bands."""
