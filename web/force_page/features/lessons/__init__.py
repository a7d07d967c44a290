"""Learning by doing: short lessons on the real board."""
