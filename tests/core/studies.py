"""Random studies, with comments that are hard to keep whole."""

import random
from dataclasses import replace

from force_core import Game, Move, Note, Study, read_record
from force_core.rules.study import JUDGEMENTS, MAX_PUZZLE_LENGTH, StudyBuilder

CLASSIC = """force 1
pegs g6 d8 e4 e8 h6 c3 f3 g3 f7 d3 b8 b1
band 7 d8+ d3+ e4+1 g6+ e4+ f3+ g3- 18
band 5 e8+ e4- d3- e4+ g6- h6+ g6+ e4+ g3- 20
band 25 c3+ g6- f7+ e4- g6- 16
band 27 c3+ d3+ e4- g6- f3- d3+ c3- f7- 10
"""
SMALL = """force 2
board MPMXSM/MEPPEP/ESPMEM/XXEPSE/PEMPSX
rules pegs 6 stretch 24
pegs a5 d4 f3 f1 e5 a3
band 5 d4+1 12
band 6 e5- d4-1 a5+ a3+ 14
band 18 d4+ f3- a3+ 10
band 22 a3+ f3- f1- 9
"""
COMPOSED = SMALL.replace("pegs a5", "turn 2\npegs a5")
SETUPS: list[Game] = [read_record(text) for text in (CLASSIC, SMALL, COMPOSED)]

AWKWARD_TEXT = [
    *"{}\\()[]#%!?>\n\r\t\0\x1a\x1b\x85 ",
    *"\u00a0\u200b\u200d\ufeff\u2013\u2212\u2026\u2028\u202e\uff5b\uff5d\ud83d\ude00",
    *("\\n", "\\u0041", "\\}", "{}", "\r\n", "\n\n> ", "```", "\n```\n", "~~~", "[%", "[%ring d4]"),
    *("[%arrow a1-b2]", "\nforce 1\n", "\nplayer1 Eve\n", "moves h6-g8", "puzzle 2", "turn 2"),
    *("#g100PdutAz0", "#g1abcdefghijklmnop", "#b155MPESXMPESXMPESX", "# names as typed"),
    *("<script>alert(1)</script>", "&amp;", '"', "'", "Why this?", "É", "Ход", "好棋", "🙂"),
]
NAMES = ["", "Ada", "Bo {2}", "{", "Zoë #1", "turn 2", "puzzle 3", "h6-g8 (!)"]


def random_study(seed: int) -> Study:
    """Up to 25 moves on one of three set-ups. Most have notes, and some claim to be puzzles."""
    chance = random.Random(seed)
    setup = chance.choice(SETUPS).named(chance.choice(NAMES), chance.choice(NAMES))
    builder, paths = StudyBuilder(setup), [()]
    for _ in range(chance.randrange(26)):
        path = paths[-1] if chance.random() < 0.6 else chance.choice(paths)
        if moves := builder.node(path).position.legal_moves:
            paths.append(builder.add_move(path, chance.choice(moves)))
    for path in paths:
        if chance.random() < 0.4:
            builder.set_note(path, random_note(chance, setup.variant.board.holes, bool(path)))
    puzzle = chance.randint(1, MAX_PUZZLE_LENGTH) if chance.random() < 0.2 else 0
    return replace(builder.build(), puzzle=puzzle)


def random_note(chance, holes, is_on_move):
    return Note(
        "".join(chance.choices(AWKWARD_TEXT, k=chance.randrange(8))),
        chance.choice(("", *JUDGEMENTS)) if is_on_move else "",
        tuple(Move(*chance.sample(holes, 2)) for _ in range(chance.randrange(3))),
        tuple(chance.sample(holes, chance.randrange(3))),
    )


def wide_builder(count: int) -> StudyBuilder:
    """That many moves: every first move of a classic game, then every answer, and so on."""
    builder, paths = StudyBuilder(SETUPS[0]), [()]
    for path in paths:
        for move in builder.node(path).position.legal_moves:
            if len(paths) > count:
                return builder
            paths.append(builder.add_move(path, move))
    raise AssertionError("the game has too few moves")


def nested_paths(builder: StudyBuilder, depth: int, start=()):
    """Adds that many variations, each inside the last, and returns the path of the innermost."""
    path = start
    for _ in range(depth):
        first, second, *_ = builder.node(path).position.legal_moves
        builder.add_move(path, first)
        path = builder.add_move(path, second)
    return path
