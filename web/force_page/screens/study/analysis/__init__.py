"""The analysis board: what the engine makes of the position shown in a study."""
