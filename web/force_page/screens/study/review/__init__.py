"""Looking back over a finished game with the engine."""
