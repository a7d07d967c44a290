"""Keeping games: one file that holds everything, and storage that the browser leaves alone."""

MAX_BYTES = 16 * 1024 * 1024
"""The largest backup that is read. Browsers give a site about 5 MB of storage."""
