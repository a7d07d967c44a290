"""The reference vectors, and a few records that many tests share."""

import json
from functools import cache
from pathlib import Path

from force_core import read_record

VECTORS = Path(__file__).parents[1] / "vectors"

SETUP = """\
force 1
pegs g6 d8 e4 e8 h6 c3 f3 g3 f7 d3 b8 b1
band 7 d8+ d3+ e4+1 g6+ e4+ f3+ g3- 18
band 5 e8+ e4- d3- e4+ g6- h6+ g6+ e4+ g3- 20
band 25 c3+ g6- f7+ e4- g6- 16
band 27 c3+ d3+ e4- g6- f3- d3+ c3- f7- 10
"""
RECORD = SETUP + "moves h6-g8 d8-c4 c3-d1 e4-b4\n"

NAMES = [
    "Ada Lovelace",
    "McCoy #1, the Great; Jr.",
    "Anne\u2013Marie  de\u00a0la\tTour",
    "\U0001f469\u200d\U0001f680 \u2764\ufe0f",
    "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
    "\u5c71\u7530\u3000\u592a\u90ce\uff01",
    "</script><img onerror=alert(1)>",
    "```",
    "force 2",
    "moves d4-e5",
    ": player2 Bo,",
    "# 1",
]


def vectors(name):
    lines = (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@cache
def vector_games():
    """Read once for all tests. A game never changes, and its positions remember their moves."""
    return tuple(read_record(vector["record"]) for vector in vectors("games"))
