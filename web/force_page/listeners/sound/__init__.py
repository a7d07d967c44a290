"""Small sounds, and their switch."""
