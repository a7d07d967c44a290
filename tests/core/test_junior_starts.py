from force_core import read_link
from force_core.data import read_text
from force_core.rules.junior import JUNIOR
from force_core.setups import junior_setup


def test_every_junior_start_is_ready_to_play_and_can_come_up():
    games = [read_link(line.split()[0]) for line in read_text("junior_starts.txt").splitlines()]
    assert len(set(games)) == len(games) >= 12
    assert [junior_setup((n + 0.5) / len(games)) for n in range(len(games))] == games
    assert {(game.variant, len(game.actions)) for game in games} == {(JUNIOR, JUNIOR.setup_length)}
