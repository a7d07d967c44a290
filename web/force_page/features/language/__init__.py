"""The page's language."""
