"""Two people, each with a browser of their own, and links between them."""

import pytest

from force_core import read_link, write_link, write_record
from force_core.formats.link_tag import read_tag
from page.full_games import BLUE_WINS
from page.saving import (
    FINISHED,
    GAME,
    alter_save,
    leave_place,
    only_key,
    play_on,
    rename_in_list,
    resume,
    saved_games,
    seats,
    set_players,
    undo,
)


@pytest.fixture
def pair(open_tab):
    """Ada has sent the first move, and Bo has opened it."""
    ada = open_tab()
    ada.new_game(opponent="message", player1="Ada", player2="Bo")
    play_on(ada, 1)
    return ada, open_tab(send(ada))


def send(tab):
    tab.press("send-link")
    return tab.sharing.clipboard


def badges(tab):
    tab.visit("games")
    words = tab.text(".badge")
    leave_place(tab)
    return words


@pytest.mark.parametrize("side", [1, 2])
def test_a_whole_game_leaves_each_player_one_save(open_tab, side):
    starter, guest = open_tab(), open_tab()
    starter.new_game("full-game", opponent="message", side=side)
    if side == 2:
        assert "Send the game" in starter.text("#console .actions")
        guest.follow(send(starter))
    mover, other = (starter, guest) if side == 1 else (guest, starter)
    for action in BLUE_WINS.actions:
        mover.play(action)
        if len(mover.game.actions) == BLUE_WINS.setup_length:
            continue  # Blue has laid, and moves before sending.
        other.follow(send(mover))
        assert other.game == mover.game
        mover, other = other, mover
    winner = BLUE_WINS.position.outcome.winner
    assert (starter if winner == side else guest).title == "You win!"
    for tab in starter, guest:
        assert (len(tab.saves), saved_games(tab), badges(tab)) == (1, {BLUE_WINS}, "")


def test_the_seats_are_fixed(pair):
    ada, bo = pair
    for tab in pair:
        tab.reload()
    assert (seats(ada), seats(bo)) == (("here", "away"), ("away", "here"))
    assert (ada.title, bo.title) == ("Waiting for Bo", "Your move, Bo")
    game = ada.game
    ada.play(move := game.position.legal_moves[0])
    ada.key("z", control=True)
    bo.key("z", control=True)
    assert ada.game == bo.game == game
    bo.play(move, game.play(move).position.legal_moves[0])
    assert bo.game == game.play(move)


def test_nobody_places_the_other_players_pegs(tab):
    tab.new_game("full-game", opponent="message")
    assert (tab.title, tab.buttons("place-for-me")) == ("Red, place a peg", [])


def test_my_games_says_who_has_to_act(pair):
    ada, bo = pair
    assert (badges(ada), badges(bo)) == ("Waiting", "Your move")
    play_on(bo, 1)
    assert badges(bo) == "Your move is not sent yet"
    ada.follow(send(bo))
    assert (badges(ada), badges(bo)) == ("Your move", "Waiting")
    for tab in pair:
        tab.press("seek", 17)
    assert (badges(ada), badges(bo)) == ("Your move", "Waiting")


def test_a_move_can_be_changed_until_it_is_sent(pair):
    _, bo = pair
    start = bo.game
    first, second = start.position.legal_moves[:2]
    bo.play(first)
    bo.press("undo")
    bo.play(second)
    send(bo)
    bo.press("seek", 17)
    bo.play(first)
    assert (bo.game, bo.title) == (start, "An earlier position")
    bo.press("seek", 18)
    assert (bo.title, saved_games(bo)) == ("Waiting for Ada", {start.play(second)})


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.press("return-to-game"),
        lambda tab: tab.reload(),
        lambda tab: (tab.visit("games"), tab.press("resume")),
    ],
    ids=["button", "reload", "my games"],
)
def test_a_try_out_is_never_saved_or_sent(pair, leave):
    ada, _ = pair
    game, stored, address = ada.game, dict(ada.storage), ada.history.fragment()
    ada.press("try-out")
    assert not ada.buttons("undo")
    play_on(ada, 3)
    assert (len(ada.game.actions), ada.buttons("send-link")) == (20, [])
    assert (dict(ada.storage), ada.history.fragment()) == (stored, address)
    ada.press("menu")
    assert not ada.buttons("share")
    ada.press("close")
    leave(ada)
    assert read_link(ada.sharing.clipboard or address) == game
    assert (ada.game, ada.title, saved_games(ada)) == (game, "Waiting for Bo", {game})


def test_back_from_a_try_out_returns_to_the_game(pair):
    ada, _ = pair
    game = ada.game
    ada.press("try-out")
    play_on(ada, 2)
    ada.back()
    assert (ada.game, ada.title) == (game, "Waiting for Bo")


def test_the_reply_ends_a_try_out(pair):
    ada, bo = pair
    ada.press("try-out")
    play_on(ada, 3)
    play_on(bo, 1)
    ada.follow(send(bo))
    assert (ada.title, saved_games(ada)) == ("Your move, Ada", {bo.game})


def test_an_earlier_link_shows_the_game_as_it_stands_with_todays_names(pair):
    ada, bo = pair
    first = ada.sharing.clipboard
    set_players(bo, player2="Bob")
    for mover, other in (bo, ada), (ada, bo):
        play_on(mover, 1)
        other.follow(send(mover))
    for tab in pair:
        before = tab.game, seats(tab)
        tab.follow(first)
        assert (tab.game, seats(tab), len(tab.saves)) == (*before, 1)
        assert tab.game.names == ("Ada", "Bob")
        assert "from earlier in this game" in tab.detail


def test_ones_own_address_is_not_a_reply(pair):
    _, bo = pair
    play_on(bo, 1)
    bo.follow(bo.history.fragment())
    assert (badges(bo), len(bo.saves)) == ("Your move is not sent yet", 1)
    assert bo.buttons("undo")


def test_a_move_that_was_taken_back_never_leaves_the_device(pair):
    ada, bo = pair
    start = bo.game
    play_on(bo, 1)
    bo.press("undo")
    ada.follow(bo.history.fragment())
    assert (ada.game, ada.title) == (start, "Waiting for Bo")
    bo.from_menu("share")
    bo.press("export")
    bo.press("export-record")
    assert bo.document.field("record").value == bo.files.downloads["game.force"]
    assert bo.files.downloads["game.force"] == write_record(start)


def test_a_move_sent_from_ones_other_device_counts_as_sent(open_tab, pair):
    ada, bo = pair
    phone = open_tab(ada.sharing.clipboard)
    play_on(phone, 1)
    bo.follow(send(phone))
    assert (bo.game, seats(bo), badges(bo)) == (phone.game, ("away", "here"), "Waiting")


def test_each_link_may_open_in_a_new_tab_while_the_old_one_stays(open_tab, pair):
    ada, bo = pair
    play_on(bo, 1)
    ada.is_asleep = True
    newer = open_tab(send(bo), ada.storage)
    ada.press("seek", 16)
    rename_in_list(ada, only_key(ada), player1="Ann")
    set_players(ada, player2="Bob")
    play_on(newer, 1)
    assert newer.game.names == ("Ann", "Bob")
    assert (len(ada.saves), saved_games(ada)) == (1, {newer.game})


def test_a_move_sent_from_one_tab_is_final_in_the_other(open_tab, pair):
    _, bo = pair
    play_on(bo, 1)
    send(open_tab(storage=bo.storage))
    assert (bo.title, bo.buttons("undo"), badges(bo)) == ("Waiting for Ada", [], "Waiting")


def test_the_other_player_may_answer_from_an_earlier_release(pair):
    ada, _ = pair
    for _ in range(2):
        game = read_link(ada.sharing.clipboard)
        # The reply that leaves Ada the most to do, so that the game lasts on any quick start.
        replies = map(game.play, game.position.legal_moves)
        ada.follow(write_link(max(replies, key=lambda reply: len(reply.position.holding(1)))))
        assert (ada.title, len(ada.saves)) == ("Your move, Ada", 1)
        play_on(ada, 1)
        send(ada)


@pytest.mark.parametrize("side", [1, 2])
def test_a_plain_link_is_no_reply_to_a_game_that_nobody_else_has(tab, side):
    tab.new_game(opponent="message", side=side)
    own = tab.game
    tab.follow(stranger := own.play(own.position.legal_moves[0]))
    assert (saved_games(tab), seats(tab)) == ({stranger}, ("here", "here"))
    tab.back()
    assert (tab.game, seats(tab)[2 - side]) == (own, "away")


def test_a_plain_link_never_makes_the_players_own_move(tab):
    tab.new_game(opponent="message")
    own = tab.game
    tab.share()
    tab.follow(stranger := own.play(own.position.legal_moves[0]))
    assert saved_games(tab) == {own, stranger}


def test_a_corrected_move_replaces_one_that_is_not_answered_yet(open_tab, pair):
    ada, bo = pair
    set_players(ada, seat2="here")
    ada.press("undo")
    ada.play(ada.game.position.legal_moves[-1])
    set_players(ada, seat2="away")
    assert ada.title == "Ready to send"
    bo.follow(send(ada))
    assert saved_games(bo) == {ada.game}


def test_a_game_by_link_can_become_a_game_by_message(open_tab):
    ada = open_tab(GAME)
    bo = open_tab(ada.share())
    set_players(ada, seat2="away")
    play_on(ada, 1)
    bo.follow(send(ada))
    assert (seats(bo), len(bo.saves)) == (("away", "here"), 1)
    set_players(bo, seat1="here")
    for mover, other in (bo, ada), (ada, bo):
        play_on(mover, 1)
        other.follow(mover.share())
    assert seats(bo) == ("here", "here")


def test_moves_that_were_shared_and_taken_back_lock_nothing(open_tab):
    tab = open_tab(GAME)
    tab.share()
    undo(tab, 2)
    tab.play(next(m for m in tab.game.position.legal_moves if m != GAME.actions[18]))
    set_players(tab, seat1="away")
    assert tab.title == "Your move, Blue"


def test_a_count_beyond_the_game_does_not_lock_the_board(pair):
    _, bo = pair
    alter_save(bo.storage, only_key(bo), extras={"reply": "900"})
    bo.reload()
    play_on(bo, 1)
    assert bo.title == "Ready to send"


def test_a_rematch_is_another_game_with_the_sides_swapped(open_tab):
    ada = open_tab(FINISHED)
    set_players(ada, seat2="away")
    bo = open_tab(first := ada.share())
    ada.press("rematch")
    bo.follow(second := send(ada))
    assert read_tag(first).game_id != read_tag(second).game_id
    assert (seats(ada), seats(bo), len(bo.saves)) == (("away", "here"), ("here", "away"), 2)


def test_somebody_must_be_at_the_screen(pair):
    ada, _ = pair
    set_players(ada, seat1="computer-luna")
    assert "one player must be at this screen" in ada.text("#sheet .refusal")
    assert seats(ada) == ("here", "away")


def test_a_game_by_message_survives_a_reload_with_storage_full(pair):
    _, bo = pair
    bo.storage.is_full = True
    play_on(bo, 1)
    game = read_link(send(bo))
    bo.reload()
    assert (bo.game, bo.title) == (game, "Waiting for Ada")


@pytest.mark.parametrize("both_send", [True, False])
def test_both_pressing_rematch_is_one_game(open_tab, both_send):
    ada = open_tab(FINISHED)
    set_players(ada, seat2="away")
    bo = open_tab(ada.share())
    for tab in ada, bo:
        tab.press("rematch")
    play_on(bo, 1)
    if both_send:
        bo.follow(send(ada))
    ada.follow(send(bo))
    assert (len(ada.saves), len(bo.saves), ada.game) == (2, 2, bo.game)
    resume(ada, next(key for key, saved in ada.saves.items() if saved.game == FINISHED))
    ada.press("rematch")
    assert (len(ada.saves), ada.game) == (2, bo.game)


def test_an_awaited_reply_can_be_pasted(pair):
    ada, bo = pair
    play_on(bo, 1)
    ada.sharing.clipboard = f"Your turn! {send(bo)}"
    ada.press("paste-link")
    assert (ada.game, ada.title, len(ada.saves)) == (bo.game, "Your move, Ada", 1)


def test_where_the_clipboard_is_denied_the_reply_goes_in_a_box(pair):
    ada, _ = pair
    ada.sharing.can_copy = False
    ada.press("paste-link")
    assert (ada.sheet, ada.document.focused.get("name")) == ("Import a game", "record")
