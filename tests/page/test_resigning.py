"""Ends off the board: resigning, an agreed draw, and rated games that are left unfinished."""

import pytest

from force_core import read_link, write_link
from force_core.rules.match import Result
from force_core.rules.position import Ending, Outcome
from force_page.store.results import LOSS
from page.saving import GAME, only_key, play_on, resume, saved_games

RED_RESIGNED, BLUE_RESIGNED = Outcome(2, Ending.RESIGNATION), Outcome(1, Ending.RESIGNATION)


def resign(tab, player):
    tab.press("menu")
    tab.press("resign")
    tab.press("resign", player)
    tab.wait()


def outcome(tab):
    return tab.page.session.history.outcome


def scores(tab):
    return [(result.score, result.unrated) for result in tab.page.store.results.all().values()]


@pytest.fixture
def rated(tab):
    """A rated game with one move of each player's."""
    tab.start_from_play("play-opponent")
    play_on(tab, 1)
    tab.wait()
    return tab


@pytest.mark.parametrize("count", [0, 3, 13, GAME.setup_length])
def test_a_player_can_resign_in_any_phase_and_it_lasts(open_tab, count):
    tab = open_tab(GAME.up_to(count).named("Ada", "Bo"))
    resign(tab, 2)
    assert "Bo resigned." in tab.heard
    for _ in range(2):
        assert outcome(tab) == BLUE_RESIGNED
        assert tab.all("#game[data-phase='over'] #seat-1[data-state='won']")
        assert "Ada wins!" in tab.text(".result")
        assert "Bo resigned." in tab.text(".result")
        assert not tab.page.board.state.data.takes_input
        tab.reload()
    tab.press("rematch")
    assert outcome(tab) is None


def test_it_asks_once_and_names_both_players(open_tab):
    tab = open_tab(GAME.up_to(3).named("Ada", "Bo"))
    tab.from_menu("resign")
    assert "Bo resigns" in tab.text("#sheet")
    assert "Ada resigns" in tab.text("#sheet")
    tab.press("close")
    assert outcome(tab) is None


def test_a_resigned_game_is_listed_as_won_and_not_continued(open_tab):
    tab = open_tab(GAME.up_to(3).named("Ada", "Bo"))
    resign(tab, 1)
    tab.from_menu("home")
    assert not tab.buttons("continue")
    tab.press("games")
    assert "Bo wins!" in tab.text("#saves")


def test_playing_on_from_before_a_resignation_is_another_game(open_tab):
    tab = open_tab(GAME.up_to(3))
    resign(tab, 1)
    tab.from_menu("undo")
    tab.play(GAME.actions[2])
    assert {game.outcome for game in saved_games(tab)} == {None, RED_RESIGNED}


def test_a_study_and_an_embed_tell_the_result(open_tab):
    game = GAME.up_to(GAME.setup_length + 1).named("Ada", "Bo").ended(RED_RESIGNED)
    tab = open_tab(game)
    tab.from_menu("study")
    assert (tab.title, tab.detail) == ("Bo wins!", "Ada resigned.")
    assert "Ada resigned." in open_tab(write_link(game), embed="replay").detail


def test_a_draw_and_a_take_back_need_consent(open_tab):
    tab = open_tab(GAME.up_to(3).named("Ada", "Bo"))
    tab.press("menu")
    tab.press("more")
    tab.press("offer", "take_back")
    assert "Ada asks to take back their last turn. Bo, do you agree?" in tab.text("#sheet")
    assert tab.page.session.history.cursor == 3
    tab.press("accept-at-table")
    assert tab.page.session.history.cursor == 2
    tab.from_menu("offer")
    tab.press("close")
    assert outcome(tab) is None
    tab.from_menu("offer")
    tab.press("accept-at-table")
    assert outcome(tab) == Outcome(None, Ending.AGREEMENT)
    assert "Both players agreed" in tab.text(".result")


def test_the_computer_is_offered_nothing_and_stops_thinking(tab):
    tab.start_from_play("play-opponent")
    play_on(tab, 1)
    length = len(tab.game.actions)
    tab.press("menu")
    tab.press("more")
    assert not tab.buttons("offer")
    tab.dismiss_sheet()
    resign(tab, 1)
    assert len(tab.game.actions) == length
    assert "You resigned." in tab.text(".result")
    assert scores(tab) == [(LOSS, "")]


@pytest.mark.parametrize("player", [1, 2])
def test_by_message_the_resignation_is_sent_as_a_link(open_tab, player):
    ada = open_tab()
    ada.new_game(opponent="message", player1="Ada", player2="Bo")
    play_on(ada, 1)
    ada.press("send-link")
    bo = open_tab(ada.sharing.clipboard)
    loser, winner = (ada, bo) if player == 1 else (bo, ada)
    resign(loser, player)
    assert "Send the result" in loser.text("#ending")
    loser.press("send-link")
    assert not loser.buttons("send-link")
    winner.follow(loser.sharing.clipboard)
    winner.wait()
    assert "You win!" in winner.text(".result")
    assert not winner.buttons("send-link")
    assert saved_games(winner) == saved_games(loser) == {read_link(loser.sharing.clipboard)}


def test_a_resignation_counts_in_a_match(open_tab):
    tab = open_tab(GAME.up_to(GAME.setup_length).named("Ada", "Bo"))
    resign(tab, 1)
    tab.press("rematch")
    tab.press("make-match")
    tab.press("close")
    resign(tab, 2)
    assert "Bo wins the match!" in tab.text(".result")
    assert "Ada resigned." in tab.text(".result")


def test_giving_up_in_the_set_up_loses_by_every_peg():
    assert Result.of(GAME.up_to(3).ended(RED_RESIGNED)) == Result(2, GAME.variant.pegs)


def test_another_rated_game_asks_to_finish_or_resign(rated):
    game = rated.game
    rated.start_from_play("play-opponent")
    assert "Finish it" in rated.text("#sheet")
    rated.press("close")
    assert (rated.game, scores(rated)) == (game, [])
    rated.start_from_play("play-opponent")
    rated.press("resign")
    assert scores(rated) == [(LOSS, "")]
    assert len(rated.game.actions) == rated.game.setup_length
    assert not rated.sheet
    assert game.ended(RED_RESIGNED) in saved_games(rated)


def test_other_games_start_freely_and_leave_it_under_continue(rated):
    game = rated.game
    rated.start_from_play("junior")
    assert not rated.sheet
    rated.from_menu("home")
    rated.press("continue")
    assert rated.game == game


def test_it_waits_behind_any_number_of_finished_games(rated):
    game = rated.game
    for count in range(1, 8):
        rated.clock.advance(1000)
        rated.follow(write_link(GAME.up_to(count).ended(RED_RESIGNED)))
    rated.from_menu("home")
    rated.press("continue")
    assert rated.game == game


def test_deleting_it_is_a_loss_that_undo_does_not_lift(rated):
    key = only_key(rated)
    rated.visit("games")
    rated.press("delete")
    assert (scores(rated), only_key(rated)) == ([], key)
    rated.press("resign-and-delete")
    assert (scores(rated), rated.saves) == ([(LOSS, "")], {})
    rated.press("undelete")
    resume(rated, key)
    assert outcome(rated) == RED_RESIGNED


def test_a_game_with_no_move_of_yours_is_dropped_freely(tab):
    tab.new_game(opponent="computer", side=2)
    tab.wait()
    tab.start_from_play("play-opponent")
    assert not tab.sheet
    resign(tab, 1)
    assert "before your first turn" in tab.text(".ladder-result")
    assert scores(tab) == []
