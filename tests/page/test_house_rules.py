"""Other boards, house rules and handicaps in New game, and in the game that follows."""

import pytest

from fake_browser.tab import store_of
from force_core import Game
from force_core.formats.board_link import write_board_link
from force_core.rules.board import CLASSIC_BOARD, Board
from force_core.rules.junior import JUNIOR
from force_core.rules.variant import CLASSIC, Variant
from force_page.state.commands import NEW_GAME_ON
from force_page.state.seats import HERE, ladder_seat

SMALL = Board("MSXPE/PEMSX/SXPEM/EMSXP/XPEMS")
TOO_FEW_HOLES = Board("M...M/...../..M../...../M...M")


def offered(tab, name):
    return [option.text_content() for option in tab.all(f"[name='{name}'] option")]


def open_on(tab, board):
    tab.page.run(NEW_GAME_ON(write_board_link("", board)))


def test_it_is_folded_away_and_classic_even_after_another_game(tab):
    tab.new_game("full-game", pegs=6, handicap="large")
    tab.press("new-game")
    assert tab.all("#other-rules") != tab.all("#other-rules[open]") == []
    tab.press("quick-start")
    assert (tab.game.variant, tab.game.position.phase, tab.text("#variant")) == (
        CLASSIC,
        "play",
        "",
    )


def test_house_rules_are_played_and_named(tab):
    tab.new_game("full-game", pegs=6, stretch=15)
    assert tab.game == Game.of(Variant(CLASSIC_BOARD, 6, (15, 15)).for_full_game)
    assert tab.text("#variant") == "House rules"
    tab.press("game-rules")
    assert "8 by 8, with 6 pegs. A band may be laid up to 15 long." in tab.text("#sheet-body p")


def test_the_players_own_boards_are_offered_with_their_own_ranges(tab):
    store_of(tab.storage).boards.keep("<b>Attic", SMALL)
    tab.press("new-game")
    assert offered(tab, "board") == ["Classic", "Junior", "<b>Attic"]
    assert tab.buttons("boards")
    tab.fill(board=SMALL.rows)
    assert offered(tab, "pegs") == ["4", "6", "8", "10", "12"]
    assert offered(tab, "stretch") == [str(number) for number in range(8, 33)]
    tab.press("full-game")
    assert (tab.game.variant, tab.text("#variant")) == (
        Variant(SMALL, 4, (10, 10)).for_full_game,
        "Other board",
    )


def test_a_board_that_was_asked_for_is_unfolded_and_survives_a_reload(tab):
    open_on(tab, SMALL)
    tab.reload()
    assert tab.all("#other-rules[open]")
    tab.press("full-game")
    assert tab.game.variant.board == SMALL


@pytest.mark.parametrize("button", ["full-game", "quick-start"])
def test_a_board_with_too_few_holes_is_refused_and_nothing_is_lost(tab, button):
    open_on(tab, TOO_FEW_HOLES)
    tab.fill(player1="Ada")
    tab.press(button)
    assert "at least 8 holes" in tab.text("#start .refusal")
    tab.fill(board=CLASSIC_BOARD.rows)
    assert not tab.all("#sheet .refusal")
    tab.press(button)
    assert tab.game.names == ("Ada", "")


@pytest.mark.parametrize(
    ("fields", "is_red"),
    [
        ({"stronger": 1}, True),
        ({"stronger": 2}, False),
        ({"opponent": "computer", "stronger-seat": "here"}, True),
        ({"opponent": "computer", "stronger-seat": "here", "side": 2}, False),
        ({"opponent": "message", "stronger-seat": "other", "side": 2}, True),
    ],
)
def test_the_stronger_player_gets_the_longer_bands(tab, fields, is_red):
    tab.new_game("full-game", handicap="large", **fields)
    red, blue = tab.game.variant.stretch
    assert (red > blue, blue > red, tab.text("#variant")) == (is_red, not is_red, "Handicap")


@pytest.mark.parametrize("stronger", [1, 2])
def test_a_quick_start_honours_the_handicap(tab, stronger):
    tab.new_game(handicap="large", stronger=stronger)
    tab.wait()
    bands = tab.game.position.bands
    long, short = ([b.length for b in bands if (b.owner == stronger) is it] for it in (True, False))
    assert min(long) > max(short) + 2


def finish(tab):
    while not tab.game.position.outcome:
        tab.play(tab.game.position.legal_moves[0])
        tab.wait()


def test_in_a_rematch_the_handicap_stays_with_the_stronger_person(tab):
    tab.new_game(board=JUNIOR.board.rows, handicap="small", player1="Ada", player2="Bo")
    tab.wait()
    setup = tab.game
    finish(tab)
    tab.press("rematch")
    assert tab.detail == "Same set-up, same sides: Ada keeps the longer bands."
    tab.reload()
    assert tab.game == setup


def test_in_a_rematch_the_handicap_stays_with_the_computer(tab):
    tab.new_game(board=JUNIOR.board.rows, handicap="small", opponent="computer", computer="luna")
    tab.wait()
    setup = tab.game
    finish(tab)
    tab.press("rematch")
    tab.wait()
    assert (tab.game, tab.page.session.seats) == (setup, (HERE, ladder_seat("luna")))


def test_a_quick_start_shows_its_progress_and_then_begins(tab):
    tab.new_game(pegs=6, player1="Ada")
    tab.workers.report_progress(40)
    assert tab.all("#start progress")[0].get("value") == "40"
    tab.wait()
    game = tab.game
    assert (game.variant.pegs, len(game.actions), game.names[0], tab.sheet) == (6, 10, "Ada", None)
    assert not tab.buttons("undo")


@pytest.mark.parametrize(
    "give_up",
    [
        lambda tab: tab.press("cancel-quick-start"),
        lambda tab: tab.fill(pegs=8),
        lambda tab: tab.dismiss_sheet(),
        lambda tab: tab.back(),
    ],
)
def test_a_quick_start_can_be_given_up(tab, give_up):
    tab.new_game(pegs=6)
    give_up(tab)
    assert not tab.workers.requests
    tab.wait()
    assert tab.game == Game()
    assert tab.sheet is None or tab.buttons("quick-start")


def test_it_says_so_when_no_quick_start_can_be_made(tab, monkeypatch):
    async def none_found(variant, *_):
        return Game.of(variant)

    monkeypatch.setattr(tab.page.engine, "quick_start", none_found)
    tab.new_game(pegs=6)
    assert tab.text("#start .refusal").startswith("No quick start was found.")
    tab.press("full-game")
    assert tab.game.variant.pegs == 6
