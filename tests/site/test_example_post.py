"""The example post: what it holds, and that what it says of its games is true."""

from lxml import html

from force_cli.site.embedding import example_post
from force_cli.site.sources import WEB
from force_core import parse_action, read_study
from force_core.engine.coach.proofs import solution_of
from force_core.engine.fast.states import state_of
from force_core.engine.search.analysis import analyse
from force_core.engine.search_task import Budget, finish
from force_core.puzzles import Puzzle
from force_core.rules.race import pegs_to_clear

STUDY = read_study((WEB / "example-post" / "game.force").read_bytes())
LINE = STUDY.end_of_line(())


def position(moves, instead=""):
    return STUDY.nodes[(*LINE[:moves], *map(parse_action, instead.split()))].position


def test_it_has_every_kind_of_embed_and_no_script():
    post = html.fromstring(example_post())
    diagram, replay, playable, puzzle = post.xpath("//iframe/@src")
    assert not post.xpath("//script")
    assert "kind=diagram" in diagram
    assert ("kind=replay" in replay, read_study(replay)) == (True, STUDY)
    assert read_study(playable).main_line.position == position(5)
    puzzle = Puzzle.read(puzzle)
    assert finish(solution_of(state_of(puzzle.game.position), 2)) == puzzle.solution


def test_its_counts_are_true():
    said = {
        (0, ""): [8, 7], (1, ""): [7, 6], (2, "g4-f8"): [5, 6], (4, ""): [5, 4], (5, ""): [4, 4],
        (4, "e7-g1"): [4, 4], (5, "e7-a6"): [3, 3], (9, ""): [3, 4], (11, ""): [2, 4],
        (12, ""): [3, 3], (14, ""): [1, 1], (15, ""): [0, 1],
    }  # fmt: skip
    assert said == {at: [pegs_to_clear(position(*at), player) for player in (1, 2)] for at in said}


def test_its_forced_wins_are_proved():
    for moves, move, length in (5, "e7-a6", 5), (9, "a3-g8", 3), (10, "e7-g1", 3):
        analysis = analyse(position(moves), Budget(None, 60_000), only=parse_action(move))
        assert finish(analysis).wins_in == length
