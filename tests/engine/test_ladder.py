"""Each opponent plays as docs/computer.md says. `benchmarks.ladder` measures their strengths."""

import re
from functools import cache
from random import Random
from xml.etree import ElementTree

import pytest
from benchmarks.learner import learner_step
from benchmarks.styles import share
from training.zones import zone

from core.samples import vector_games
from engine.playing import JUNIOR, middle_games, quick_starts, share_of_points
from force_core import Game, IllegalAction
from force_core.drawing.faces import face_svg
from force_core.drawing.theme import Theme
from force_core.engine import think
from force_core.engine.fast.states import after, state_of, steps, terminal_value
from force_core.engine.ladder import OPPONENTS, opponent_by_key, think_as
from force_core.engine.ladder.attention import NEARBY, distance, noticed_steps
from force_core.engine.ladder.characters import CHARACTERS
from force_core.engine.search_task import Budget, finish
from force_core.rules.board import Board
from force_core.rules.variant import CLASSIC, Variant
from force_page.thinking.jobs import begin_job
from force_page.thinking.protocol import Job

SMALL = Budget(nodes=100)
COUNT_NODES = "jupiter", "orion"
ONE_SYMBOL = Variant(Board("/".join(["MMMMM"] * 5)), pegs=4, stretch=(8, 10))


def player(key, strength=None):
    character, random = CHARACTERS[key], Random(key)
    return lambda state: finish(character.choose(state, strength or character.strength, random))


@cache
def states():
    return [state_of(position) for position in middle_games()[:60]]


@cache
def turns(key):
    choose = player(key, strength=100 if key in COUNT_NODES else None)
    return [(state, choose(state)) for state in states()]


@pytest.mark.parametrize(
    ("key", "habit"),
    [
        ("luna", "short move"),
        ("libra", "shorter band first"),
        ("taurus", "block"),
        ("radar", "leaves fewest blocks"),
        ("orion", "onto the line"),
    ],
)
def test_an_opponent_has_its_habit_more_than_any_other(key, habit):
    others = (share(habit, turns(other)) for other in CHARACTERS if other != key)
    assert share(habit, turns(key)) > max(0.6, *others) + 0.05


def test_jupiter_leaves_the_shared_pegs():
    assert share("shared peg", turns("jupiter")) < 0.6 * share("shared peg", turns("radar"))


def test_presto_keeps_out_of_its_own_way_and_blocks_only_by_accident():
    assert share("into its own way", turns("presto")) < 0.1
    assert share("block", turns("presto")) < 0.5 * share("block", turns("hydra"))


def test_hydra_lays_far_harder_bands_than_those_below():
    pegs_only = vector_games()[0].positions[CLASSIC.pegs]

    def band(key):
        return pegs_only.after(finish(think_as(opponent_by_key(key), pegs_only))).bands[0]

    wicked, plain = band("hydra"), band("taurus")
    assert wicked.length > plain.length + 4
    assert len(pegs_only.pegs & zone(wicked)) >= len(pegs_only.pegs & zone(plain)) + 2


def test_only_far_holes_are_overlooked_and_never_all_of_a_pegs():
    missed = 0
    for state in states():
        noticed = noticed_steps(state, 0, Random(0))
        assert {source for source, _ in noticed} == {source for source, _ in steps(state)}
        overlooked = set(steps(state)) - set(noticed)
        assert all(distance(state, step) > NEARBY for step in overlooked)
        assert set(noticed_steps(state, 1, Random(0))) == set(steps(state))
        missed += len(overlooked)
    assert missed


def test_with_full_attention_everyone_takes_a_win():
    endings = (state_of(game.positions[-2]) for game in vector_games()[:12])
    winnable = [s for s in endings if any(terminal_value(after(s, *step)) < 0 for step in steps(s))]
    assert winnable
    for key in CHARACTERS:
        choose = player(key, strength=100 if key in COUNT_NODES else 1)
        assert all(terminal_value(after(state, *choose(state))) < 0 for state in winnable), key


def test_a_child_who_has_done_the_lessons_beats_the_first_opponent():
    random = Random(0)
    child, starts = lambda state: learner_step(state, random), quick_starts()[::2]
    assert share_of_points(child, player("luna"), starts) > 0.5


@pytest.mark.parametrize("opponent", OPPONENTS, ids=lambda opponent: opponent.key)
def test_an_opponent_plays_a_whole_game_on_another_board(opponent):
    game = Game.of(JUNIOR if opponent in OPPONENTS[:4] else ONE_SYMBOL)
    while not game.position.outcome:
        game = game.play(finish(think_as(opponent, game.position, SMALL)))
    with pytest.raises(IllegalAction):
        finish(think_as(opponent, game.position))


def test_only_the_strongest_looks_at_the_budget_and_it_is_the_top_level():
    def no_clock():
        raise AssertionError("the clock was read")

    *below, top = OPPONENTS
    position = middle_games()[0]
    for opponent in below:
        move = finish(think_as(opponent, position, Budget(0, clock=no_clock), seed=4))
        assert finish(begin_job(Job.ACT_AS, position, (opponent.key, 4))) == str(move)
    for position in middle_games()[:4]:
        assert finish(think_as(top, position, SMALL, 4)) == finish(think(position, 5, SMALL, 4))


def test_an_unknown_key_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"one of luna, .* not 'pluto'"):
        opponent_by_key("pluto")


def test_the_faces_differ_and_use_only_the_themes_colours():
    faces = [face_svg(opponent.key) for opponent in OPPONENTS]
    assert len(set(faces)) == len(OPPONENTS)
    for face in faces:
        ElementTree.fromstring(Theme.LIGHT.painted(face))
        paints = re.findall(r"(?:fill|stroke)='([^']*)'", face)
        assert all(paint == "none" or paint.startswith("var(--") for paint in paints)
