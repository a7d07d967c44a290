"""Everything that a player keeps. Nothing outside this package reads or writes storage."""
