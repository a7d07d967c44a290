"""Teaching: hints, the review of a game, and the proofs of puzzles."""
