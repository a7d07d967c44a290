"""Pointing out the race: who has what to clear, and what each move would do about it."""
