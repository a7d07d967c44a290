"""Learn: the list of lessons, and one lesson on the real board."""
