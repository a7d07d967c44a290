"""The review of a whole game: its one series of chances, its bands, and `force review`."""

import json

import pytest

from force_cli.main import main
from force_core import Game, parse_action, write_link
from force_core.engine import think
from force_core.engine.coach.game_review import GameReview
from force_core.engine.coach.review import review_game
from force_core.engine.findings import Judgement
from force_core.engine.search_task import Budget, finish
from force_core.rules.variant import CLASSIC

SMALL = Budget(nodes=3000)


def carelessly_laid_by_red(length):
    game = Game.of(CLASSIC.for_full_game)
    while len(game.actions) < length and not game.position.outcome:
        level = 4 if len(game.actions) in (13, 15) else 1
        game = game.play(finish(think(game.position, level, SMALL, seed=1)))
    return game


LOST_BY_RED = carelessly_laid_by_red(200)


def review_of(*steps):
    """Each step is Red's chance before a move, and what the search of that move says it lost."""
    game = LOST_BY_RED.up_to(16 + len(steps))
    judgements = []
    for position, (red, loss) in zip(game.positions[16:], steps, strict=False):
        chance = red if position.turn == 1 else 1 - red
        judgements.append(Judgement(position.legal_moves[0], chance, chance - loss))
    return GameReview(game, 16, tuple(judgements))


def test_a_cost_is_the_fall_in_the_graph():
    review = review_of((0.5, 0.1), (0.8, 0.6), (0.8, 0), (0.9, 0.2))
    assert list(review.red_chances.values()) == pytest.approx([0.5, 0.8, 0.8, 0.9, 0.7])
    assert list(map(review.cost, review.judged)) == pytest.approx([0.3, 0, 0, 0.2])
    assert [i for i in review.judged if review.better(i)] == review.turning_indexes == [16, 19]


def test_turning_points_are_the_four_costliest_in_order():
    reds = 0.5, 0.7, 0.55, 0.95, 0.05, 0.35, 0.1
    assert review_of(*((red, 0.1) for red in reds)).turning_indexes == [18, 19, 20, 21]


def test_the_losers_costliest_action_is_a_turning_point_however_small():
    count = len(LOST_BY_RED.actions) - 16
    review = review_of((0.05, 0), (0.05, 0.02), *[(0.0, 0)] * (count - 2))
    assert (review.loser, review.turning_indexes) == (1, [17])


def test_a_careless_band_is_the_costliest_action():
    review = finish(review_game(LOST_BY_RED.up_to(18), Budget(nodes=100), Budget(nodes=10_000)))
    worst = review.costliest(1)
    assert worst in (12, 14)
    assert LOST_BY_RED.up_to(worst).play(review.better(worst)) != LOST_BY_RED.up_to(worst + 1)


@pytest.mark.parametrize("length", [5, 13, 18])
def test_the_command_judges_each_band_and_move_alike_every_time(
    length, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr(review_game, "__defaults__", (Budget(nodes=100), Budget(nodes=1000)))
    game, file = LOST_BY_RED.up_to(length), tmp_path / "game"
    file.write_text(write_link(game))

    def printed(*options):
        assert main(["review", str(file), *options]) == 0
        return capsys.readouterr().out

    answer = printed("--json")
    assert answer == printed("--json")
    actions = json.loads(answer)["actions"]
    assert [parse_action(each["action"]) for each in actions] == list(game.actions[12:])
    assert len(printed().splitlines()) == len(actions) + 1
    for position, each in zip(game.positions[12:], actions, strict=False):
        assert (each["player"], 0 <= each["cost"] <= 1) == (position.turn, True)
        assert bool(each["cost"]) == bool(each["better"])
        assert not each["better"] or position.after(parse_action(each["better"]))
