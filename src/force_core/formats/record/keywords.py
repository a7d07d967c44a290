"""The words of a record, in English and French, as parts of patterns that ignore case."""

import re

PLAYER = r"(?:player|joueur)"
PEGS = r"(?:pegs?|chevilles?)"
BAND = r"(?:bands?|fils?)"
MOVES = r"(?:moves?|coups?)"
KEYWORD = rf"(?:{PEGS}|{BAND}|{MOVES})"

BOARD = r"(?:board|plateau)"
RULES = r"(?:rules?|r[eèÈéÉ]\u0300?gles?)"
STRETCH = r"(?:stretch|[eéÉ]\u0301?tirement)"
TURN = r"(?:turn|trait|tour)"
SETTING_KEYWORD = rf"(?:{BOARD}|{RULES}|{STRETCH}|{TURN})"

RANK_LETTER = r"[MPESXT*.]"
RANKS = rf"(?:{RANK_LETTER}{{5,8}}[ ,;/|]{{1,3}}){{2}}{RANK_LETTER}{{5}}"
# A keyword with enough after it that it is no mere word of a sentence.
BOARD_OR_RULES = (
    rf"(?:{BOARD}[ :=,;]+{RANK_LETTER}{{5,9}}(?![a-z])(?<![.*]{{5}})"
    rf"|{BOARD}[ :=,;]+\S{{5,9}}/\S{{5,9}}/"
    rf"|{RULES}[ :,;]+(?:{PEGS}|{STRETCH})[ :=,;]*\d"
    rf"|{STRETCH}[ :=,;]*\d)"
)
SETTING = rf"(?:{BOARD_OR_RULES}|{TURN}[ :=,;]*[12](?!\d))"

FLAGS = re.ASCII | re.IGNORECASE

CLASSIC_VERSION, VARIANT_VERSION = 1, 2

NAMES_AS_TYPED = "# names as typed"
"""The comment that turns off the reader's doubts about names."""
