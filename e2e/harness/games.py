"""The games that the browser tests play."""

import json
from pathlib import Path
from typing import Any

from force_core import Game, Note, Study, parse_action, read_record
from force_core.rules.study import path_of
from force_core.rules.variant import CLASSIC

_VECTORS = Path(__file__).parents[2] / "tests" / "vectors" / "games.jsonl"

PLAYING = read_record("""force 1
pegs d5 f6 c3 g3 b7 e2 g7 a4 h5 c1 f1 d8
band 6 g7- g3- 19
band 2 d5- 23
band 27 c3- e2+ 14
band 30 f6- 12
""")
"""Red may lift d5 or f6. Of d5's symbol, b4 is open and g5 is covered; d4 has another."""

LAYING = PLAYING.up_to(CLASSIC.pegs)
ZIGZAG = "3 d5- c3+ 23"
ZIGZAG_STROKE = 3, (4.6, 5.6), (4.6, 4.4), (2.4, 3.6), (2.3, 2.4), 23
"""A stroke that lays `ZIGZAG` in `LAYING`."""

DRAWN = read_record("""force 1
pegs h2 c3 g8 g6 f4 c7 d5 a7 b1 g7 a5 a2
band 8 h2- a2- a5+ 23
band 2 b1+ g6- 18
band 30 g6+ g7- c7+ c3+ 14
band 32 g8- b1+ 16
""")
"""The last band covers the last open hole."""

LESSON_TRIES = {
    1: ("f4-c5", "catch your own band", "f4-h3", "Snap!"),
    2: ("d4-c4", "different symbol", "d7-h6", "Sun for sun!"),
    3: ("c3-d6", "d6 is covered", "e3-h5", "Well spotted!"),
    7: ("g5-d5", "still in your way, touching or not", "g5-b4", "Only 1 to clear!"),
    4: ("d8-c6", "would miss that peg", "d8-f3", "Blocked!"),
    8: ("c5-e7", "does not block", "c5-f4", "Two in one!"),
    5: ("4 f6- 20", "One peg is too easy", "4 f6- c3+ 20", "What a tangle!"),
    9: ("5 f5- 20", "Hidden pegs: 2 of 3", "5 g5- 20", "Well hidden!"),
    10: ("4 f5- 21", "Holes in the area", "2 h7- h2- 23", "What a sweep!"),
    11: ("4 g7- g2- 21", "Pegs in the way: 7 of 12", "2 g7- g2- 23", "All 12!"),
    6: ("f6-d6", "catch your own band", "f6-b7", "You win!"),
}
"""For some lessons, by number: a wrong try, its reason, a right one, and the praise."""


def after(game: Game, *actions: str) -> Game:
    return game.play_all(map(parse_action, actions))


def vector(*shows: str) -> dict[str, Any]:
    """The shortest reference game that shows all of these."""
    games = map(json.loads, _VECTORS.read_text(encoding="utf-8").splitlines())
    matching = (game for game in games if set(shows) <= set(game["shows"]))
    shortest: dict[str, Any] = min(matching, key=lambda game: len(game["positions"]))
    return shortest


def reference_game(*shows: str) -> Game:
    return read_record(vector(*shows)["record"])


WON = reference_game("whole turn")
"""Won by Blue's own move."""

_STUCK = reference_game("any-symbol move")
STUCK = _STUCK.up_to(next(n for n, position in enumerate(_STUCK.positions) if position.any_symbol))
"""The player to move may use a hole of any symbol."""

ONE_FREED = WON.up_to(
    next(n for n, position in enumerate(WON.positions) if any(b.is_free for b in position.bands))
)
"""The last move freed the game's first bands: one of each player's."""


def _studied(game: Game) -> Study:
    """With a side line, and with every kind of note on its last move."""
    before = game.up_to(len(game.actions) - 1)
    other = min(set(before.position.legal_moves) - {game.actions[-1]})
    note = Note("The other peg could have waited.", "!?", (other,), (other.source,))
    return Study.of(game).with_line(before.play(other)).with_note(path_of(game), note)


STUDIED = _studied(WON.up_to(WON.setup_length + 8))

MISPLAYED = read_record("""force 1
pegs g4 c1 e6 b5 f8 d3 c4 f2 c2 h7 a2 c5
band 3 g4- f2- d3- c4- b5+ 23
band 8 f8+ c4+ c2+ c1+ 18
band 25 b5- c4+ d3+ f2+ g4+ d3+ g4- 13
band 29 e6- c4+ g4- f2- d3+ f2+ 16
moves e6-c7 c4-c6 c5-a6 b5-g3
""")
"""Four moves, among which a review finds turning points."""
