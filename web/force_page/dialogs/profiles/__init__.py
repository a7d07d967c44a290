"""Who is playing: choosing, adding and changing profiles."""
