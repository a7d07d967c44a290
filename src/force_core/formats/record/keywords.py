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
FIRST = r"(?:first|premier)"
TURN = r"(?:turn|trait|tour)"
PUZZLE = r"(?:puzzle|probl[eèÈ]\u0300?me)"
TANGLE = r"(?:tangle|m[eéÉ]\u0301?li-m[eéÉ]\u0301?lo)"
CLOCK = r"(?:clock|pendule|horloge)"
RESULT = r"(?:r[eéÉ]\u0301?sultat|result)"
DRAW = r"(?:draw|nulle|nul)"
RESIGNATION = r"(?:resignation|abandon)"
TIME = r"(?:time|temps)"
AGREEMENT = r"(?:agreement|accord)"
SETTING_KEYWORD = rf"(?:{BOARD}|{RULES}|{STRETCH}|{TURN})"
STATEMENTS = {
    "pegs": PEGS,
    "band": BAND,
    "moves": MOVES,
    "board": BOARD,
    "rules": RULES,
    "stretch": STRETCH,
    "first": FIRST,
    "turn": TURN,
    "puzzle": PUZZLE,
    "tangle": TANGLE,
    "clock": CLOCK,
    "result": RESULT,
}

_END = r"[.!]?(?![^\s,;])"
CLOCK_VALUE = rf"[ ,;:=]*+(?P<seconds>\d{{1,9}}) *+\+ *+(?P<increment>\d{{1,9}}){_END}"
RESULT_VALUE = (
    rf"[ ,;:=]*+(?:(?P<winner>[12])|{DRAW})[ ,;:=]*+(?:(?:by|on|par|au) +)?"
    rf"(?:(?P<resignation>{RESIGNATION})|(?P<time>{TIME})|(?P<agreement>{AGREEMENT})){_END}"
)

RANK_LETTER = r"[MPESXT*.]"
_RANK = rf"{RANK_LETTER}{{5,8}}"
RANKS = rf"{_RANK} ?/ ?{_RANK} ?/ ?{_RANK}"
# A keyword with enough after it that it is no mere word of a sentence, as in "Board meets at 5".
BOARD_OR_RULES = (
    rf"(?:{BOARD}[ :=,;]+(?![.*]++$){_RANK}(?:$|\n|[ ,;/|]+{_RANK})"
    rf"|{BOARD}[ :=,;]+\S{{5,9}}/\S{{5,9}}/"
    rf"|{RULES}[ :,;]+(?:{PEGS}|{STRETCH}|{FIRST})[ :=,;]*\d)"
)
STRETCH_OR_TURN = rf"(?:{STRETCH}[ :=,;]*\d+(?:[ ,;/]+\d+)?|{TURN}[ :=,;]*[12](?!\d))"
SETTING = rf"(?:{BOARD_OR_RULES}|{STRETCH_OR_TURN})"

FLAGS = re.ASCII | re.IGNORECASE

CLASSIC_VERSION, VARIANT_VERSION, LATEST_VERSION = 1, 2, 3

COMMENT = "{}"
"""What stands in for a comment in braces, while the rest of a record is read."""

NAMES_AS_TYPED = "# names as typed"
"""The comment that turns off the reader's doubts about names."""
