"""What the page knows, with no DOM. Each piece has one owner, and only that owner assigns it."""
