"""The reference vectors, and a few records that many tests share."""

import json
from functools import cache
from pathlib import Path

from force_core import Board, Variant, read_record
from force_core.rules.board import NO_HOLE, SIDES, Symbol
from force_core.rules.variant import PEG_COUNTS, stretch_range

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

VARIANT_RECORD = """\
force 2
board MPMXSM/MEPPEP/ESPMEM/XXEPSE/PEMPSX
rules pegs 6 stretch 24
pegs a5 d4 f3 f1 e5 a3
band 5 d4+1 12
band 6 e5- d4-1 a5+ a3+ 14
band 18 d4+ f3- a3+ 10
band 22 a3+ f3- f1- 9
moves a5-f5 f3-a4 d4-b5
"""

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


def random_variant(random):
    """Any variant but a composed one."""
    files, ranks = random.choice(SIDES), random.choice(SIDES)
    symbols = random.sample([symbol.value for symbol in Symbol], random.choice([1, 3, 5, 6, 6, 6]))
    points = random.choices(symbols, k=files * ranks)
    for index in random.sample(range(len(points)), random.choice([0, 0, 4, len(points) // 3])):
        points[index] = NO_HOLE
    board = Board("/".join("".join(points[row * files :][:files]) for row in range(ranks)))
    pegs = random.choice([count for count in PEG_COUNTS if 2 * count <= len(board.holes)])
    first, second = random.choices(stretch_range(board), k=2)
    return Variant(board, pegs, (first, random.choice([first, second])))


def vectors(name):
    lines = (VECTORS / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@cache
def vector_games():
    """Read once for all tests. A game never changes, and its positions remember their moves."""
    return tuple(read_record(vector["record"]) for vector in vectors("games"))
