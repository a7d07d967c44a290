"""Other boards and house rules, on the whole page."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from force_core import Move, read_record, write_link
from force_core.engine.coach.game_review import GameReview
from force_core.rules.board import CLASSIC_BOARD, hole_name
from force_core.rules.race import pegs_to_clear
from page.positions import SETUP

LINES = (Path(__file__).parents[1] / "vectors" / "variants.jsonl").read_text().splitlines()
GAMES = [read_record(json.loads(line)["record"]) for line in LINES[::5]]


def targets(tab):
    return tab.values("data-hole"), sorted(map(int, tab.values("data-notch")))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_by_hand_and_outlasts_a_reload(open_tab, game):
    tab, variant = open_tab(write_link(game.up_to(0))), game.variant
    assert targets(tab) == (list(map(hole_name, variant.board.holes)), list(variant.board.notches))
    tab.tap(*map(str, game.actions[: variant.pegs]))
    for band in game.positions[game.setup_length].bands:
        tab.drag(*band.shape.outline())
        tab.press("lay-band")
    tab.reload()
    for move, after in zip(game.actions, game.positions[1:], strict=True):
        if isinstance(move, Move):
            tab.drag(*map(hole_name, move))
            assert tab.text("[data-to-clear='1']") == str(pegs_to_clear(after, 1))
    assert tab.game == game
    assert [saved.game for saved in tab.saves.values()] == [game]


@pytest.mark.parametrize("game", GAMES)
def test_the_meter_allows_each_band_its_own_stretch(open_tab, game):
    variant = game.variant
    for index, straight in enumerate([variant.board.height] * 2 + [variant.board.width] * 2):
        tab = open_tab(write_link(game.up_to(variant.pegs + index)))
        limit = variant.stretch[1 - index % 2]
        assert tab.all("#console .meter")[0].get("aria-valuenow") == f"{limit - straight:.1f}"


def test_boards_replace_each_other_and_leave_no_peg_behind(open_tab):
    classic = read_record(SETUP)
    tab = open_tab(write_link(classic))
    for game in *GAMES, classic:
        tab.follow(write_link(game))
        board = game.variant.board
        assert (tab.game, len(targets(tab)[0])) == (game, len(board.holes))
        assert len(tab.all("#board [tabindex='0']")) == 1
        assert all(hole.get("aria-label") for hole in tab.all("[data-hole], [data-notch]"))
    tab.back()
    assert tab.game == GAMES[-1]


def test_the_same_actions_on_another_board_are_another_game(open_tab):
    classic = read_record(SETUP)
    rows = CLASSIC_BOARD.rows.replace(".", "M", 1)
    other = read_record(SETUP.replace("force 1", f"force 2\nboard {rows}"))
    assert other.actions == classic.actions
    tab = open_tab(write_link(classic))
    tab.follow(write_link(other))
    assert tab.game == other
    assert {saved.game for saved in tab.saves.values()} == {classic, other}


def test_a_composed_position_is_played_from_its_own_turn(open_tab):
    game = read_record(SETUP.replace("force 1", "force 2\nturn 2"))
    tab = open_tab(write_link(game))
    assert (tab.title, tab.buttons("undo")) == ("Blue to move", [])
    tab.play(move := game.position.legal_moves[0])
    tab.reload()
    assert tab.game == game.play(move)
    assert tab.all("#moves .move.by-2")


@pytest.mark.parametrize("game", GAMES[:2])
def test_the_computer_hints_plays_and_reviews(open_tab, game):
    tab = open_tab(write_link(game.up_to(game.setup_length)))
    tab.press("hint")
    tab.wait()
    assert tab.all(".suggestion")
    tab.from_menu("players")
    tab.fill(seat1="computer-luna", seat2="computer-orion")
    tab.press("save-players")
    tab.wait()
    assert tab.game.position.outcome
    assert tab.game.variant == game.variant
    tab.press("review")
    tab.wait()
    assert tab.all("#dock .graph .line")


@pytest.mark.parametrize("kind", ["play", "replay", "diagram"])
def test_an_embed_shows_the_games_own_board(open_tab, kind):
    game = GAMES[1].up_to(GAMES[1].setup_length + 1)
    tab = open_tab(write_link(game), embed=kind)
    assert (tab.game, len(targets(tab)[0])) == (game, len(game.variant.board.holes))


def test_a_reviews_graph_knows_who_moved_first():
    judged = (SimpleNamespace(best_chance=0.75, played_chance=0.625),)
    for header, expected in ("force 1", [0.75, 0.625]), ("force 2\nturn 2", [0.25, 0.375]):
        game = read_record(SETUP.replace("force 1", header))
        game = game.play(game.position.legal_moves[0])
        assert list(GameReview(game, 16, judged).red_chances.values()) == expected
