"""The words of a record, in English and French, as parts of patterns that ignore case."""

import re

PLAYER = r"(?:player|joueur)"
PEGS = r"(?:pegs?|chevilles?)"
BAND = r"(?:bands?|fils?)"
MOVES = r"(?:moves?|coups?)"
KEYWORD = rf"(?:{PEGS}|{BAND}|{MOVES})"

FLAGS = re.ASCII | re.IGNORECASE

NAMES_AS_TYPED = "# names as typed"
"""The comment that turns off the reader's doubts about names."""
