"""Everything that a player keeps. Nothing outside this package reads or writes storage."""

MAX_BACKUP_BYTES = 16 * 1024 * 1024
"""The largest backup that is read. Browsers give a site about 5 MB of storage."""
