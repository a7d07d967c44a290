"""Learning by doing: six short lessons on the real board."""
