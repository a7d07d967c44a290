"""What the table looks like, as strings of SVG and HTML. Nothing here changes any state."""
