"""Opening and sharing a game's link, and playing by message."""
