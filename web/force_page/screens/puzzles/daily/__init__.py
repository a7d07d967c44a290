"""The puzzle of the day: its calendar, its streak and its result."""
