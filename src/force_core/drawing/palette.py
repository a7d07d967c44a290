"""The board's colours. Nothing is told by hue alone: each also has a shape or a pattern."""

from force_core.rules.board import Symbol

NIGHT = "#080b22"
SKY = "#121843"
NEBULA = "#2e2468"
FRAME = "#262a58"
RIM = "#3d4585"
BRASS = "#e0b562"
LABEL = "#aab1e0"
IVORY = "#fff6e0"
ADVICE = "#b6ff6b"

SYMBOL_COLOURS = {
    Symbol.MOON: "#ffd84d",
    Symbol.PLANET: "#d2a8ff",
    Symbol.EARTH: "#6fe3a0",
    Symbol.SUN: "#ffa65c",
    Symbol.STAR: "#ffffff",
    Symbol.SATELLITE: "#ffa3d1",
}

PLAYER_COLOURS = {1: "#ff5747", 2: "#2eb8ff"}

BAND_COLOURS = (PLAYER_COLOURS[2], PLAYER_COLOURS[1], "#8fe9ff", "#ff9d8a")
"""In the order of laying. The left-right bands are the paler ones."""
