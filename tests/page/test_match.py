"""Matches: at a table, against the computer, and by message between two browsers."""

import pytest

from force_core import read_record, write_link
from force_core.formats.link_tag import LinkTag, write_tag
from force_core.formats.record.notation import read_loose_actions
from force_core.rules.match import Match, Result
from force_page.dialogs.new_game import dialog as new_game
from force_page.state.seats import BOTH_HERE
from force_page.ui.match_news import match_verdict
from page.positions import SETUP
from page.saving import seats, set_players, undo

START = read_record(SETUP)
RED_BY_2 = read_loose_actions("d5-a7 c3-d1 f6-e8 e2-g8 h5-g2 g7-e1 b7-d6")
RED_BY_3 = read_loose_actions("d5-e4 c3-g2 f6-e8 e2-a3 h5-d1 g7-c4 b7-d6")
RED_BY_4 = read_loose_actions("d5-c8 g3-d4 f6-d1 c3-e8 b7-e3 e2-h6 h5-f6")
BLUE_BY_2 = read_loose_actions("d5-a7 e2-h6 f6-g2 g7-b2 c3-e8 g3-d7 h5-d1 f1-c8")
NAMES = {"player1": "Ada", "player2": "Bo"}


@pytest.fixture(autouse=True)
def known_quick_start(monkeypatch):
    monkeypatch.setattr(new_game, "ready_setup", lambda *_: START)


def play(tab, moves):
    """Without gestures, which have tests of their own."""
    for move in moves:
        tab.page.session.play(move)
    tab.page.render()
    tab.clock.advance(2000)


def card(tab):
    tab.clock.advance(2000)
    return tab.text(".result h2"), tab.text(".result p")


def score(tab):
    """As a screen reader has it."""
    parts = [name.get("aria-label") for name in tab.all("#match svg")]
    parts.insert(1, tab.text("#match .tally"))
    return " ".join([tab.text("#match button > span:first-child"), *parts]).strip()


def send(tab):
    tab.press("send-link")
    return tab.sharing.clipboard


def exchange(mover, other, moves):
    for move in moves:
        mover.play(move)
        other.follow(send(mover))
        mover, other = other, mover


@pytest.fixture
def after_first(tab):
    """Ada has won the first game by 3, at a table."""
    tab.new_game(games="match", **NAMES)
    play(tab, RED_BY_3)
    return tab


@pytest.fixture
def pair(open_tab):
    ada = open_tab()
    ada.new_game(games="match", opponent="message", **NAMES)
    return ada, open_tab()


@pytest.mark.parametrize(
    ("moves", "title", "detail"),
    [
        (RED_BY_4, "Bo wins the match!", "One win each, so the margin decides: 4 pegs to 3."),
        (RED_BY_3, "The match is drawn", "Bo wins game 2! One win each, both by 3 pegs."),
        (BLUE_BY_2, "Ada wins the match!", "Two wins to none."),
    ],
)
def test_a_match_at_a_table(after_first, moves, title, detail):
    tab, task = after_first, "To take the match, Bo must win game 2 by more than 3 pegs."
    assert card(tab) == ("Ada wins game 1!", task)
    assert task in tab.heard
    assert tab.text("#ending .primary") == "Game 2"
    tab.press("rematch")
    assert (tab.game, tab.detail) == (START.named("Bo", "Ada"), f"Sides are swapped. {task}")
    tab.reload()
    assert score(tab) == "Game 2 of 2 Bo 0–1 (+3) Ada"
    play(tab, moves)
    assert card(tab) == (title, detail)
    assert tab.text("#ending .primary") == "New match"
    tab.press("rematch")
    tab.press("quick-start")
    assert score(tab) == "Game 1 of 2 Bo 0–0 Ada"


def test_continue_leads_back_to_a_match_between_its_games(after_first):
    tab = after_first
    tab.from_menu("home")
    tab.reload()
    assert tab.text("#choices .primary small") == "Game 2 to play · Ada – Bo"
    tab.press("continue")
    assert (card(tab)[0], tab.text("#ending .primary")) == ("Ada wins game 1!", "Game 2")
    tab.press("rematch")
    play(tab, RED_BY_4[:1])
    tab.from_menu("home")
    assert tab.text("#choices .primary small") == "Ada to move · Bo – Ada"
    tab.press("continue")
    play(tab, RED_BY_4[1:])
    tab.from_menu("home")
    assert not tab.buttons("continue")


def test_a_single_game_has_no_score(tab):
    tab.new_game()
    assert (score(tab), tab.game.names) == ("", ("", ""))


def test_unnamed_people_are_told_apart_and_keep_their_chairs(tab):
    tab.visit("settings")
    tab.press("table-mode")
    tab.new_game(games="match")
    play(tab, RED_BY_3)
    assert (tab.game.names, tab.values("data-near")) == (("Player A", "Player B"), ["1"])
    tab.press("rematch")
    assert (tab.game, tab.values("data-near")) == (START.named("Player B", "Player A"), ["2"])
    assert not tab.buttons("undo")
    set_players(tab, player1="Player A", player2="")
    assert tab.game.names == ("Player A", "Player B")


def test_the_computer_changes_sides_too(tab):
    tab.new_game(games="match", opponent="computer")
    you, computer = seats(tab)
    play(tab, BLUE_BY_2)
    task = "To take the match, win game 2 by more than 2 pegs."
    assert card(tab)[1] == task
    tab.press("rematch")
    tab.wait()
    assert (seats(tab), len(tab.game.actions)) == ((computer, you), len(START.actions) + 1)
    assert task in tab.detail
    assert score(tab).endswith("1 (+2)–0 You")


def test_undo_takes_a_result_back_and_another_ending_has_its_own_second_game(after_first):
    tab = after_first
    tab.press("rematch")
    play(tab, RED_BY_4[:1])
    tab.back()
    tab.press("rematch")
    assert (tab.game.actions[-1], len(tab.saves)) == (RED_BY_4[0], 2)
    tab.back()
    undo(tab, len(RED_BY_3))
    assert score(tab) == "Game 1 of 2 Ada 0–0 Bo"
    play(tab, BLUE_BY_2)
    tab.press("rematch")
    assert (score(tab), tab.game.actions) == ("Game 2 of 2 Bo 1 (+2)–0 Ada", START.actions)


def test_another_set_up_leaves_the_match(after_first):
    tab = after_first
    tab.press("rematch")
    tab.page.session.seek(len(START.actions) - 1)
    play(tab, read_record(SETUP.replace("30 f6- 12", "31 f6- 12")).actions[-1:])
    assert (score(tab), "not part of the match" in tab.detail) == ("", True)
    tab.back()
    tab.back()
    tab.press("rematch")
    assert (tab.page.session.history.game.actions, score(tab)) == (
        START.actions,
        "Game 2 of 2 Bo 0–1 (+3) Ada",
    )


def test_my_games_and_a_backup_keep_the_match(after_first, open_tab):
    after_first.press("rematch")
    play(after_first, RED_BY_2)
    key = after_first.page.preferences["last-game"]
    after_first.visit("games")
    after_first.press("backup")
    after_first.press("download-backup")
    tab = open_tab()
    tab.paste(next(iter(after_first.files.downloads.values())).encode())
    tab.press("close")
    tab.visit("games")
    for words in "Match 1–0, game 1Ada wins game 1!", "Match 1–1, game 2Ada wins the match!":
        assert words in tab.text(".games")
    tab.press("resume", key)
    assert card(tab)[0] == "Ada wins the match!"
    assert tab.values("data-match-winner") == ["2"]
    tab.press("match-score")
    cells = [cell.text_content() for cell in tab.all(".match-score td")]
    assert cells == ["", "Lost", "Won by 2 pegs", "Won by 3 pegs", "Lost"]


def test_a_rematch_can_become_a_match_until_both_have_moved(tab):
    tab.new_game(**NAMES)
    play(tab, RED_BY_3)
    tab.press("rematch")
    play(tab, RED_BY_4[:2])
    assert score(tab) == ""
    play(tab, RED_BY_4[2:])
    tab.press("rematch")
    tab.press("make-match")
    tab.reload()
    assert score(tab) == "Game 2 of 2 Ada 0–1 (+4) Bo"


def test_a_handicap_is_refused_with_a_reason(tab):
    tab.new_game("full-game", games="match", handicap="medium")
    assert tab.text("#start .refusal") == "A match swaps sides, so it cannot have a handicap."
    assert not tab.saves


@pytest.mark.parametrize("first_to_press", [0, 1])
def test_a_match_by_message_when_both_press_for_the_second_game(pair, first_to_press):
    ada, bo = pair
    exchange(ada, bo, RED_BY_3)
    ada.reload()
    assert card(ada) == (
        "You win game 1!",
        "You lead by 3 pegs. Win game 2, or lose by fewer, to take the match.",
    )
    assert card(bo) == ("Ada wins game 1!", "To take the match, win game 2 by more than 3 pegs.")
    pair[first_to_press].press("rematch")
    if first_to_press == 0:
        assert ada.title == "Waiting for Bo"
        bo.follow(send(ada))
        bo.back()
    pair[1 - first_to_press].press("rematch")
    exchange(bo, ada, RED_BY_2)
    bo.reload()
    assert (card(ada)[0], card(bo)[0]) == ("You win the match!", "Ada wins the match!")
    assert card(bo)[1] == "You win game 2! One win each, so the margin decides: 3 pegs to 2."
    assert (len(ada.saves), len(bo.saves)) == (2, 2)


def test_a_device_that_never_saw_the_first_game_has_the_score(pair, open_tab):
    ada, bo = pair
    exchange(ada, bo, BLUE_BY_2[:-1])
    bo.play(BLUE_BY_2[-1])
    assert card(bo)[0] == "You win game 1!"
    assert not bo.buttons("rematch")
    send(bo)
    bo.press("rematch")
    bo.play(BLUE_BY_2[0])  # The first game began so too.
    link, phone = send(bo), open_tab()
    ada.follow(link)
    phone.paste(f"Your turn: {link}")
    for tab in ada, phone:
        assert (score(tab), seats(tab)) == ("Game 2 of 2 Bo 1 (+2)–0 You", ("away", "here"))
    assert len(ada.saves) == 2


def test_a_reply_from_a_release_without_matches_keeps_the_match(pair):
    ada, bo = pair
    ada.play(RED_BY_3[0])
    link = send(ada)
    bo.follow(link.rpartition("-")[0])
    assert score(bo) == ""
    exchange(bo, ada, RED_BY_3[1:2])
    assert (score(ada), len(ada.saves)) == ("Game 1 of 2 You 0–0 Bo", 1)
    bo.follow(link)
    assert score(bo) == "Game 1 of 2 Ada 0–0 You"


def test_a_whole_link_brings_the_match_to_a_save_from_a_cut_one(open_tab):
    link = write_link(START.named("Bo", "Ada").play_all(RED_BY_3[:1]))
    tab = open_tab(link)
    tab.follow(link + write_tag(LinkTag("f" * 12, match=Match(Result(1, 3)))))
    assert (score(tab), len(tab.saves)) == ("Game 2 of 2 Bo 0–1 (+3) Ada", 1)


def test_another_games_link_never_continues_a_match(tab):
    tab.new_game(games="match", **NAMES)
    play(tab, RED_BY_3[:1])
    other = START.named("Ada", "Bo").play_all(RED_BY_3[:2])
    tab.follow(write_link(other) + write_tag(LinkTag("f" * 12)))
    assert (score(tab), len(tab.saves)) == ("", 2)


def test_drawn_games_have_words_too():
    end, drawn = START.named("Bo", "Ada").play_all(RED_BY_2), Match(Result(None))
    waiting = match_verdict(drawn.score(START), end, BOTH_HERE)
    final = match_verdict(drawn.score(end), end, BOTH_HERE)
    assert waiting[:2] == ("A draw", "Whoever wins game 2 takes the match.")
    assert final[:2] == ("Bo wins the match!", "One win and one draw.")
