"""A study: side lines and notes, the engine, and the review."""
