"""The parts of a blog snippet. `force_core.drawing.snippet` puts them together."""
