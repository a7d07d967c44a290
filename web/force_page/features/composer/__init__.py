"""The position editor, and Make a puzzle."""
