"""The header of the full page, and the menu behind it."""
