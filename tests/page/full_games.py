"""A short full game, which Blue begins and wins."""

from force_core import Game, read_record
from force_core.formats.record.notation import read_loose_actions
from force_core.rules.variant import CLASSIC
from force_page.state.history import History
from page.positions import SETUP

EMPTY = Game.of(CLASSIC.for_full_game)
OLD_START = read_record(SETUP)
START = EMPTY.play_all(OLD_START.actions)
BLUE_WINS = START.play_all(read_loose_actions("e2-h6 d5-a7 g7-b2 f6-g2 g3-d7 c3-e8 f1-c8"))


def play_to(tab, length=None):
    """Both sides follow a known game. Only its last action here is really played."""
    session = tab.page.session
    *earlier, last = BLUE_WINS.actions[:length]
    game = session.history.game.up_to(0).play_all(earlier)
    session.jump(History(game, len(earlier)))
    session.play(last)
    tab.page.render()
    tab.clock.advance(200 if length else 2000)
