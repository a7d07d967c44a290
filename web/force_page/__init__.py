"""The page: gesture, action, rules, new position, view. Only `browser` touches the DOM."""
