"""Two people on opposite sides of a flat tablet."""
