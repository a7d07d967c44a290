"""The short, illustrated rules."""
