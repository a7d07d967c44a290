"""What opens over a screen, in the one sheet."""
