"""Buttons, sheets, the panel and common words, for every feature to use."""
