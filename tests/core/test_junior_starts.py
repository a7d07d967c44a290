import pytest

from force_core import read_link
from force_core.data import read_text
from force_core.junior_grades import GRADES, grade_links, grade_of
from force_core.rules.junior import JUNIOR
from force_core.rules.race import pegs_to_clear
from force_core.setups import junior_setup


def test_every_junior_start_is_ready_to_play_and_can_come_up():
    games = [read_link(line.split()[0]) for line in read_text("junior_starts.txt").splitlines()]
    assert len(set(games)) == len(games) >= 12
    assert [junior_setup((n + 0.5) / len(games)) for n in range(len(games))] == games
    assert {(game.variant, len(game.actions)) for game in games} == {(JUNIOR, JUNIOR.setup_length)}


@pytest.mark.parametrize("number", GRADES)
def test_a_grade_gives_both_players_its_number_of_pegs_to_clear(number):
    games = [read_link(link) for link in grade_links(number)]
    assert len(set(games)) >= 6
    for game in games:
        assert (game.variant, len(game.actions)) == (JUNIOR, JUNIOR.setup_length)
        assert {pegs_to_clear(game.position, p) for p in (1, 2)} == {GRADES[number].to_clear}
        assert grade_of(game.play(game.position.legal_moves[0]).named("Ada", "Bo")) == number


def test_a_full_size_start_has_no_grade():
    assert grade_of(junior_setup(0)) is None
