"""The page: gesture, action, rules, new position, event, view. See docs/architecture.md."""
