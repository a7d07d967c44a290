"""The sheet that makes a snippet for a blog."""
