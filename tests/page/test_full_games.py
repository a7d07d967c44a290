"""Games whose set-up the players make: Blue lays the last band, and then moves first."""

import pytest

from force_core import read_link, read_record, write_link
from force_core.formats.link_tag import LinkTag, write_tag
from force_core.formats.record.notation import read_loose_actions
from force_core.rules.junior import JUNIOR
from force_core.rules.match import Match
from force_core.rules.variant import CLASSIC
from force_page.ui.variants import variant_name
from page.full_games import BLUE_WINS, EMPTY, OLD_START, START, play_to
from page.positions import SETUP

LAST_BAND, FIRST_MOVE = BLUE_WINS.actions[15:17]
OTHER_BAND = read_record(SETUP.replace("band 30 f6- 12", "band 30 f6- 11")).actions[-1]
NAMES = {"player1": "Ada", "player2": "Bo"}


def send(tab):
    tab.press("send-link")
    return tab.sharing.clipboard


def from_red(game):
    return write_link(game) + write_tag(LinkTag("0123456789ab", 1, None))


def test_blue_lays_and_then_moves_and_is_told_why(tab):
    tab.new_game("full-game", **NAMES)
    play_to(tab, 15)
    assert tab.title == "Bo, lay a band, then move"
    tab.play(LAST_BAND)
    assert tab.title == "Bo to move"
    assert "Ada laid first, so Bo moves first." in tab.detail
    assert "Ada laid first, so Bo moves first." in tab.heard
    tab.play(FIRST_MOVE)
    tab.reload()
    assert tab.title == "Ada to move"
    assert "Ada laid first, so Bo moved first." in tab.detail
    assert tab.text("#moves .move.by-2 small") == "1"


def test_a_quick_start_and_an_old_link_leave_red_to_move(tab):
    tab.new_game()
    assert tab.game.position.turn == 1
    tab.follow(OLD_START.up_to(15))
    tab.play(LAST_BAND)
    assert tab.title == "Red to move"
    assert "laid first" not in tab.detail


def test_who_moves_first_is_no_house_rule():
    assert [variant_name(each.for_full_game) for each in (CLASSIC, JUNIOR)] == ["", "Junior"]


def test_an_empty_embed_is_a_full_game(open_tab):
    assert open_tab(embed="play").game == EMPTY


def test_the_computer_lays_and_moves_and_undo_takes_back_both(tab):
    tab.new_game("full-game", opponent="computer", computer="luna")
    play_to(tab, 15)
    tab.wait()
    assert len(tab.game.actions) == 17
    assert not tab.page.session.details.unrated
    tab.press("undo")
    assert len(tab.game.actions) == 14
    assert tab.heard.count("Taken back") == 3
    tab.press("redo")
    assert len(tab.game.actions) == 17
    tab.press("undo")
    tab.play(read_record(SETUP.replace("e2+ 14", "e2+ 15")).actions[14])
    assert len(tab.saves) == 1


@pytest.mark.parametrize("link", [from_red, write_link])
def test_blue_sends_the_band_and_the_move_together(open_tab, link):
    blue = open_tab(link(START.up_to(15)))
    blue.play(LAST_BAND)
    assert not blue.buttons("send-link")
    blue.play(FIRST_MOVE)
    assert read_link(send(blue)) == BLUE_WINS.up_to(17)


def test_a_second_link_with_another_last_band_replaces_the_first(tab):
    laid = START.up_to(15).play(OTHER_BAND)
    changed = laid.play(laid.position.legal_moves[0])
    for game in BLUE_WINS.up_to(17), changed:
        tab.follow(write_link(game) + write_tag(LinkTag("0123456789ab", 2, None)))
    assert [saved.game for saved in tab.saves.values()] == [changed]


def test_a_match_is_two_full_games(tab):
    tab.new_game("full-game", games="match", **NAMES)
    play_to(tab)
    tab.press("rematch")
    assert tab.game == EMPTY.named("Bo", "Ada")
    tab.play(*START.actions[:2])
    tab.reload()
    play_to(tab)
    assert tab.text(".result h2") == "The match is drawn"
    assert len(tab.saves) == 2


def test_a_match_by_message_reaches_its_second_full_game(open_tab):
    last = BLUE_WINS.up_to(len(BLUE_WINS.actions) - 1).named("Ada", "Bo")
    bo = open_tab(write_link(last) + write_tag(LinkTag("0123456789ab", 1, Match())))
    bo.play(BLUE_WINS.actions[-1])
    bo.clock.advance(2000)
    ada = open_tab(send(bo))
    for each in ada, bo:
        each.clock.advance(2000)
        each.press("rematch")
    assert ada.title == "Waiting for Bo"
    bo.play(START.actions[0])
    ada.follow(send(bo))
    assert ada.game == START.up_to(1).named("Bo", "Ada")
    assert "Game 2 of 2" in ada.text("#match")
    assert ada.page.session.seats.lone_player == 2


def test_a_match_begun_with_red_to_move_keeps_its_one_set_up(open_tab):
    first = OLD_START.play_all(read_loose_actions("d5-a7 c3-d1 f6-e8 e2-g8 h5-g2 g7-e1 b7-d6"))
    tab = open_tab(write_link(first) + write_tag(LinkTag("0123456789ab", None, Match())))
    tab.clock.advance(2000)
    tab.press("rematch")
    assert tab.game.named("", "") == OLD_START
    assert "Game 2 of 2" in tab.text("#match")


def test_a_rematch_is_a_new_rated_full_game_that_can_become_a_match(tab):
    tab.new_game("full-game", opponent="computer", computer="luna")
    play_to(tab)
    tab.press("rematch")
    session = tab.page.session
    assert (tab.game, session.seats.lone_player, session.details.unrated) == (EMPTY, 2, "")
    tab.wait()
    tab.press("make-match")
    tab.wait()
    assert "Game 2 of 2" in tab.text("#match")


def test_a_try_out_and_a_study_keep_blue_to_move(open_tab):
    red = open_tab(write_link(START.up_to(14)) + write_tag(LinkTag("0123456789ab", 2, None)))
    red.play(START.actions[14])
    send(red)
    red.press("try-out")
    red.play(LAST_BAND, FIRST_MOVE)
    assert red.game == BLUE_WINS.up_to(17)
    tab = open_tab(BLUE_WINS.up_to(18))
    tab.from_menu("study")
    numbered = "[data-do='go-to'].by-{} small"
    assert [tab.text(numbered.format(player)) for player in (2, 1)] == ["1", "2"]
