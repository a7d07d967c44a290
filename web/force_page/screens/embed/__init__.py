"""The page inside somebody's blog."""
