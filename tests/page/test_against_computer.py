"""The computer keeps its seat, and acts whenever its turn comes."""

import pytest

from core.samples import vectors
from force_core import read_record, write_link, write_record
from page.full_games import EMPTY
from page.saving import FINISHED, GAME, only_key, resume, saved_games, seats, set_players, undo

EVENTFUL = read_record(vectors("games")[20]["record"])
"""A finished game whose review finds a mistake by each player."""


@pytest.fixture
def against(open_tab):
    def against(player, game=GAME):
        tab = open_tab(game)
        set_players(tab, **{f"seat{player}": "computer-luna"})
        return tab

    return against


def count(tab):
    return len(tab.game.actions)


def test_nobody_else_moves_for_the_computer(against):
    tab = against(1)
    tab.drag(*GAME.position.legal_moves[0])
    tab.play(GAME.position.legal_moves[0])
    assert (tab.game, tab.title) == (GAME, "Luna is thinking…")
    tab.wait()
    assert count(tab) == 21


def test_undo_and_redo_go_from_one_of_the_players_turns_to_the_next(against):
    tab = against(2)
    undo(tab, 2)
    assert count(tab) == 16
    tab.press("redo")
    assert count(tab) == 18


def test_the_computer_waits_while_the_player_looks_back(against):
    tab = against(2)
    tab.press("seek", 17)
    tab.wait()
    assert (count(tab), tab.title) == (17, "Luna’s turn")
    tab.press("play-on")
    tab.wait()
    assert count(tab) == 18


def test_repeating_an_undone_move_gets_an_answer(against):
    tab = against(2)
    tab.press("undo")
    tab.play(GAME.actions[18])
    tab.wait()
    assert count(tab) == 20


def test_an_answer_to_a_move_that_was_undone_is_never_played(against):
    tab = against(2)
    tab.play(GAME.position.legal_moves[0])
    tab.press("undo")
    tab.wait()
    assert tab.game == GAME


def test_the_verdict_speaks_to_the_one_person_at_the_table(against):
    winner = FINISHED.position.outcome.winner
    assert against(3 - winner, FINISHED).title == "You win!"
    assert against(winner, FINISHED).title == "Luna wins!"


@pytest.mark.parametrize(
    "steps",
    [
        ("menu", "close"),
        ("menu", "games", "last-board", "play-on"),
        ("menu", "share", "send-link"),
        ("menu", "players", "save-players"),
        ("menu", "share", "export", "close"),
        ("rules", "close"),
        ("new-game", "close"),
    ],
    ids=" ".join,
)
def test_nothing_else_that_the_page_does_stops_its_thinking(against, steps):
    tab = against(2, FINISHED)
    tab.press("seek", 18)
    tab.play(FINISHED.actions[18])
    assert tab.title == "Luna is thinking…"
    for step in steps:
        tab.press(step)
    tab.wait()
    assert (count(tab), tab.title) == (20, "Your move, Red")


def test_a_hint_that_comes_too_late_is_dropped(against):
    tab = against(2)
    tab.press("hint")
    tab.play(GAME.position.legal_moves[0])
    tab.wait()
    assert (count(tab), tab.page.messages.advice) == (22, None)


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("kind", ["full-game", "quick-start"])
@pytest.mark.parametrize("side", [1, 2])
def test_the_computer_keeps_its_seat_through_a_reload(tab, side, kind, is_full):
    tab.storage.is_full = is_full
    tab.new_game(kind, opponent="computer", side=side, computer="orion")
    start = count(tab)
    tab.reload()
    assert seats(tab) == ("here", "computer-orion")[:: 1 if side == 1 else -1]
    tab.wait()
    if kind == "full-game":
        tab.play(next(p for p in GAME.actions if p not in tab.game.actions))
    else:
        tab.play(tab.game.position.legal_moves[0])
    tab.reload()
    tab.wait()
    assert count(tab) == start + side + 1


def test_the_computer_keeps_its_seat_in_a_new_tab_in_my_games_and_by_its_link(open_tab, tab):
    tab.new_game("full-game", opponent="computer", computer="luna")
    tab.play(GAME.actions[0])
    key, link = only_key(tab), tab.history.fragment()
    assert seats(open_tab(storage=tab.storage)) == ("here", "computer-luna")
    assert seats(open_tab(link, tab.storage)) == ("here", "computer-luna")
    tab.follow(FINISHED)
    resume(tab, key)
    assert tab.game == EMPTY.play(GAME.actions[0])
    assert (seats(tab), len(tab.saves)) == (("here", "computer-luna"), 2)


@pytest.mark.parametrize("arrive", ["link", "pasted link", "record"])
@pytest.mark.parametrize("played", [3, 13, 20])
def test_any_game_can_be_continued_against_the_computer(tab, arrive, played):
    game = GAME.up_to(played)
    if arrive == "link":
        tab.follow(game)
    else:
        tab.paste(write_record(game) if arrive == "record" else write_link(game))
    set_players(tab, **{f"seat{game.position.turn}": "computer-luna"})
    tab.wait()
    assert count(tab) == played + 1
    assert saved_games(tab) == {tab.game}


def test_the_link_that_brought_a_game_still_finds_it_once_the_computer_has_a_seat(against):
    tab = against(2)
    tab.follow(GAME)
    assert (seats(tab), len(tab.saves)) == (("here", "computer-luna"), 1)


def test_a_person_can_take_over_while_the_computer_thinks(against):
    tab = against(1)
    set_players(tab, seat1="here")
    tab.wait()
    tab.reload()
    assert (tab.game, tab.title) == (GAME, "Red to move")


def test_two_computers_play_each_other(open_tab):
    tab = open_tab(GAME.up_to(2))
    set_players(tab, seat1="computer-luna", seat2="computer-luna")
    for _ in range(4):
        tab.workers.answer_one()
        tab.clock.advance(1000)
    assert count(tab) == 6


@pytest.mark.parametrize("kind", ["full-game", "quick-start"])
@pytest.mark.parametrize("reloads", [False, True])
def test_undoing_as_blue_never_leaves_a_dead_board(tab, kind, reloads):
    tab.new_game(kind, opponent="computer", side=2)
    tab.wait()
    for _ in range(10):
        tab.press("undo")
        if reloads:
            tab.reload()
        if tab.buttons("play-on"):
            assert "Play on from here" in tab.detail
            tab.press("play-on")
        tab.wait()
        assert tab.game.position.turn == 2
        assert tab.page.board.state.data.takes_input
    if kind == "quick-start":
        tab.play(tab.game.position.legal_moves[0])
        assert count(tab) == 18
    else:
        tab.play(next(p for p in GAME.actions if p not in tab.game.actions))
        assert count(tab) == 2


@pytest.mark.parametrize("steps", [(), ("stop-review",), ("stop-review", "review")])
def test_it_takes_its_turn_after_a_review_of_the_game_so_far(against, steps):
    tab = against(2, FINISHED.up_to(18))
    tab.play(FINISHED.actions[18])
    tab.from_menu("study")
    tab.press("show-tab", "review")
    for step in *steps, "return-to-game":
        tab.press(step)
    tab.wait()
    assert (count(tab), tab.title) == (20, "Your move, Red")


@pytest.mark.parametrize("computer", [1, 2])
def test_playing_on_from_a_review_keeps_everybodys_colour(against, computer):
    tab = against(computer, EVENTFUL)
    key, before = only_key(tab), seats(tab)
    tab.press("review")
    tab.wait()
    turns = [int(button.get("data-with")) for button in tab.buttons("play-from")]
    assert {EVENTFUL.positions[turn].turn for turn in turns} == {1, 2}
    for turn in set(turns):
        tab.press("play-from", turn)
        is_computers = EVENTFUL.positions[turn].turn == computer
        assert (seats(tab), tab.game.position.turn) == (before, 3 - computer)
        assert count(tab) == turn + is_computers
        assert (f"You are still {('Blue', 'Red')[computer - 1]}." in tab.detail) == is_computers
        resume(tab, key)
        assert tab.game == EVENTFUL
        tab.press("review")
        tab.wait()


@pytest.mark.parametrize("look_back", ["show-turn", "seek", "undo"])
def test_a_finished_game_reopens_at_its_end(open_tab, look_back):
    tab = open_tab(EVENTFUL)
    if look_back == "show-turn":
        tab.press("review")
        tab.wait()
    tab.press(look_back)
    shown = tab.game
    tab.reload()
    assert tab.game == shown != EVENTFUL
    tab.from_menu("games")
    assert "wins!" in tab.text(".games")
    tab.press("resume")
    assert tab.game == EVENTFUL
    tab.press(look_back if look_back != "show-turn" else "undo")
    assert open_tab(storage=tab.storage).game == EVENTFUL
    assert len(tab.saves) == 1
