"""What the page asks of somebody who answers a link, and which save the link continues."""

import pytest

from force_core import Game, read_link, write_link
from force_core.formats.link_tag import LinkTag, read_tag, write_tag
from page.saving import (
    FINISHED,
    GAME,
    another_action,
    only_key,
    play_on,
    rename_in_list,
    saved_games,
    seats,
    set_players,
    undo,
)

PLAYED_ON = "already played on"


def tagged(game, game_id="abcdefabcdef"):
    return write_link(game) + write_tag(LinkTag(game_id))


either_kind = pytest.mark.parametrize("link", [write_link, tagged])


@pytest.fixture
def replying(open_tab):
    def replying(count):
        """A tab that has received `count` actions, and answered with the next."""
        tab = open_tab(FINISHED.up_to(count))
        assert not asks_to_send(tab)
        tab.play(FINISHED.actions[count])
        tab.wait()  # The result card comes once the bands are still.
        return tab

    return replying


def asks_to_send(tab):
    return "Send your move" in tab.text("#console button")


def test_every_reply_from_the_first_peg_to_the_win_is_to_be_sent(replying):
    assert FINISHED.position.outcome
    assert all(asks_to_send(replying(count)) for count in range(len(FINISHED.actions)))


@pytest.mark.parametrize("count", [3, 13, 17])
def test_the_prompt_says_to_send_and_then_to_wait(replying, count):
    tab = replying(count)
    assert tab.detail.endswith("Now send your move, or play on here.")
    tab.press("send-link")
    assert read_link(tab.sharing.clipboard) == FINISHED.up_to(count + 1)
    tab.reload()
    assert tab.detail.endswith("Open the reply when it comes, or play on here.")
    assert not asks_to_send(tab)


def test_a_change_of_mind_has_to_be_sent_again(replying):
    tab = replying(17)
    tab.share()
    tab.press("undo")
    tab.play(another_action(FINISHED, 17))
    assert asks_to_send(tab)


def test_playing_on_at_one_board_ends_the_asking_but_one_slip_does_not(replying):
    tab = replying(17)
    tab.play(FINISHED.actions[18])
    assert not asks_to_send(tab)
    tab.press("undo")
    assert asks_to_send(tab)
    tab.press("redo")
    tab.play(FINISHED.actions[19])
    tab.press("seek", 18)
    assert not asks_to_send(tab)


@either_kind
@pytest.mark.parametrize("shares", [True, False])
@pytest.mark.parametrize("undoes", [True, False])
@pytest.mark.parametrize("guesses_right", [True, False])
@pytest.mark.parametrize("start", [1, 16])
def test_trying_the_answer_never_splits_a_save(
    open_tab, link, shares, undoes, guesses_right, start
):
    tab = open_tab(link(FINISHED.up_to(start)))
    for count in range(start, start + 6, 2):
        tab.play(FINISHED.actions[count])
        tab.wait()  # The result card comes once the bands are still.
        if shares:
            tab.share()
        answer = FINISHED.actions[count + 1]
        tab.play(answer if guesses_right else another_action(FINISHED, count + 1))
        undo(tab, undoes)
        tab.follow(link(FINISHED.up_to(count + 2)))
        assert (len(tab.saves), saved_games(tab)) == (1, {FINISHED.up_to(count + 2)})
        assert tab.game == FINISHED.up_to(count + 2)
        assert PLAYED_ON not in tab.detail


@either_kind
@pytest.mark.parametrize("shares", [True, False])
@pytest.mark.parametrize("guesses_right", [True, False])
def test_a_longer_try_that_was_undone_leaves_one_save(open_tab, link, shares, guesses_right):
    tab = open_tab(link(FINISHED.up_to(17)))
    tab.play(FINISHED.actions[17])
    if shares:
        tab.share()
    tab.play(FINISHED.actions[18] if guesses_right else another_action(FINISHED, 18))
    play_on(tab, 4)
    undo(tab, 5)
    tab.follow(link(FINISHED.up_to(19)))
    assert PLAYED_ON not in tab.detail
    tab.play(FINISHED.actions[19])
    assert asks_to_send(tab)
    assert (len(tab.saves), saved_games(tab)) == (1, {FINISHED.up_to(20)})


@either_kind
@pytest.mark.parametrize("looks_back", [True, False])
@pytest.mark.parametrize("length", [30, len(FINISHED.actions)])
def test_a_link_never_replaces_a_game_that_was_really_played_on(open_tab, link, looks_back, length):
    tab = open_tab(link(FINISHED.up_to(17)))
    tab.play(FINISHED.actions[17])
    tab.share()
    tab.play(*FINISHED.actions[18:length])
    if looks_back:
        tab.press("seek", 18)
    other = FINISHED.up_to(18).play(another_action(FINISHED, 18))
    for game in FINISHED.up_to(19), other:
        tab.follow(link(game))
        assert tab.game == game
    assert saved_games(tab) == {FINISHED.up_to(length), other}


def test_three_moves_left_on_the_board_are_a_game_of_their_own(replying):
    tab = replying(17)
    tab.play(*FINISHED.actions[18:21])
    tab.follow(other := FINISHED.up_to(18).play(another_action(FINISHED, 18)))
    assert saved_games(tab) == {FINISHED.up_to(21), other}


@pytest.mark.parametrize(
    ("game", "saves"),
    [
        (GAME.named("Ada", "Bo"), 1),
        (GAME.named("Cy", "Bo"), 2),
        (GAME.named("", "Bo"), 2),
        (FINISHED.named("Ada", ""), 2),
        (GAME.up_to(17).play(another_action(GAME, 17)).named("Ada", ""), 2),
    ],
)
def test_a_plain_reply_continues_only_a_game_that_it_holds_whole(open_tab, game, saves):
    tab = open_tab(GAME.up_to(18).named("Ada", ""))
    tab.follow(game)
    assert (tab.game, len(tab.saves)) == (game, saves)


@either_kind
@pytest.mark.parametrize("in_list", [True, False])
def test_names_given_meanwhile_outlast_a_reply_that_lacks_them(open_tab, link, in_list):
    tab = open_tab(link(GAME.up_to(18)))
    if in_list:
        rename_in_list(tab, only_key(tab), player1="Ada")
    else:
        set_players(tab, player1="Ada")
    tab.follow(link(GAME.named("", "Bo")))
    assert saved_games(tab) == {tab.game} == {GAME.named("Ada", "Bo")}


@either_kind
def test_a_name_changed_here_outlasts_a_reply_with_the_old_one(open_tab, link):
    tab = open_tab(link(GAME.up_to(18).named("Ada", "Bo")))
    set_players(tab, player1="Ann")
    tab.follow(link(GAME.named("Ada", "Bo")))
    assert saved_games(tab) == {GAME.named("Ann", "Bo")}


def test_a_name_changed_by_the_other_player_is_taken_up(open_tab):
    tab = open_tab(tagged(GAME.up_to(18).named("Ada", "Bo")))
    tab.follow(tagged(GAME.named("Ada", "Bob")))
    assert saved_games(tab) == {GAME.named("Ada", "Bob")}


def test_reopening_ones_own_address_keeps_a_newer_name(tab):
    tab.new_game(player1="Ada")
    play_on(tab, 1)
    address = tab.history.fragment()
    set_players(tab, player1="Ann")
    tab.follow(address)
    assert (tab.game.names, len(tab.saves)) == (("Ann", ""), 1)


@pytest.mark.parametrize("moves", [0, 1, 2])
@pytest.mark.parametrize("shares", [True, False])
@pytest.mark.parametrize(
    ("link", "mine", "theirs"),
    [
        (write_link, ("Ada", "Bo"), ("", "")),
        (write_link, ("Ada", "Bo"), ("Cy", "Di")),
        (write_link, ("Ada", ""), ("", "Di")),
        (tagged, ("Ada", "Bo"), ("Ada", "Bo")),
        (tagged, ("", ""), ("", "")),
    ],
)
def test_a_strangers_game_on_the_same_quick_start_is_another_game(
    tab, moves, shares, link, mine, theirs
):
    tab.new_game(player1=mine[0], player2=mine[1])
    own = stranger = tab.game
    if shares:
        tab.share()
    for _ in range(moves):
        stranger = stranger.play(stranger.position.legal_moves[0])
    tab.follow(link(stranger.named(*theirs)))
    kept = {own, stranger.named(*theirs)} if shares else {stranger.named(*theirs)}
    assert (len(tab.saves), saved_games(tab)) == (1 + shares, kept)
    tab.back()
    assert tab.game == own


def test_two_games_with_the_same_moves_are_told_apart_by_their_identity(open_tab):
    tab = open_tab(tagged(GAME.up_to(18), "a" * 12))
    first = only_key(tab)
    tab.follow(tagged(GAME.up_to(18), "b" * 12))
    tab.follow(tagged(GAME, "a" * 12))
    assert (tab.saves[first].game, saved_games(tab)) == (GAME, {GAME, GAME.up_to(18)})


def test_a_game_keeps_one_identity_and_a_rematch_gets_another(open_tab):
    tab = open_tab(FINISHED)
    first = read_tag(tab.share())
    tab.reload()
    assert read_tag(tab.share()) == first == read_tag(tab.history.fragment())
    tab.press("rematch")
    assert read_tag(tab.share()).game_id != first.game_id


def test_a_plain_link_never_continues_a_game_against_the_computer(tab):
    tab.new_game(opponent="computer")
    play_on(tab, 1)
    tab.follow(tab.game.play(tab.game.position.legal_moves[0]))
    assert (len(tab.saves), seats(tab)) == (2, ("here", "here"))


@pytest.mark.parametrize(
    ("game", "is_old"),
    [
        (GAME.up_to(18).named("Ada", ""), True),
        (GAME.up_to(19).named("Ada", ""), False),
        (GAME.named("Ada", ""), False),
        (Game(), False),
        (GAME.up_to(18).named("Cy", ""), False),
        (FINISHED.up_to(18), False),
    ],
)
def test_an_old_link_is_known_by_the_save_that_goes_beyond_it(open_tab, game, is_old):
    tab = open_tab(GAME.up_to(19).named("Ada", ""))
    tab.follow(game)
    assert (tab.game, PLAYED_ON in tab.detail) == (game, is_old)


@either_kind
def test_an_old_link_is_saved_only_once_played_on(open_tab, link):
    tab = open_tab(link(GAME))
    tab.follow(link(start := GAME.up_to(18)))
    tab.press("undo")
    tab.reload()
    tab.press("redo")
    assert (tab.game, saved_games(tab)) == (start, {GAME})
    tab.play(other := another_action(GAME, 18))
    assert saved_games(tab) == {GAME, start.play(other)}


@pytest.mark.parametrize("change", [{"player1": "Ada"}, {"seat2": "computer-luna"}])
def test_an_old_link_is_saved_once_its_players_are_changed(open_tab, change):
    tab = open_tab(GAME)
    tab.follow(GAME.up_to(18))
    set_players(tab, **change)
    assert saved_games(tab) == {GAME, tab.game}


def test_a_link_continues_the_save_that_has_most_of_it_rather_than_the_latest(open_tab):
    tab = open_tab(tagged(GAME.up_to(19), "a" * 12))
    tab.follow(tagged(GAME.up_to(17), "b" * 12))
    tab.follow(GAME)
    assert saved_games(tab) == {GAME, GAME.up_to(17)}
