"""Games against the ladder's opponents: which are rated, and that each counts once."""

import json

import pytest

from force_core import write_link
from force_core.engine import think
from force_core.engine.ladder import OPPONENTS
from force_core.engine.search_task import Budget, finish
from force_core.rating import Rating
from force_page.state.history import History
from force_page.store.results import LadderResult, Results, next_opponent
from page import full_games
from page.saving import (
    FINISHED,
    GAME,
    alter_save,
    another_action,
    only_key,
    resume,
    seats,
    set_players,
)

FIRST, SECOND, THIRD = OPPONENTS[:3]
WINNER = FINISHED.position.outcome.winner
START = FINISHED.up_to(FINISHED.setup_length)
LAST = len(FINISHED.actions) - 1


@pytest.fixture(autouse=True)
def known_start(monkeypatch):
    monkeypatch.setattr("force_page.dialogs.new_game.dialog.ready_setup", lambda *_: START)
    monkeypatch.setattr("force_page.screens.play.starts.ready_setup", lambda *_: START)


def begin(tab, side=WINNER, opponent=FIRST):
    tab.new_game(opponent="computer", computer=opponent.key, side=side)
    return tab


def play_to(tab, length=LAST + 1):
    """Both sides make the moves of a known game, so the engine need not think."""
    session = tab.page.session
    if session.history.cursor < length - 3:  # It saves replaying and storing each move.
        session.jump(History(FINISHED.up_to(length - 1), length - 1))
    for action in FINISHED.actions[session.history.cursor : length]:
        session.play(action)
    tab.page.render()
    tab.clock.advance(200)


def results(tab):
    found = tab.page.store.results.all().values()
    return [(result.opponent, result.score, result.unrated) for result in found]


def card(tab):
    return tab.text(".ladder-result")


def figure(*scores):
    rating = Rating(1000)
    for score in scores:
        rating = rating.after(Rating(FIRST.rating, 60), score)
    return round(rating.value)


def test_home_offers_the_first_opponent_who_plays_as_itself(tab):
    tab.storage["setting:welcomed"] = "yes"
    tab.reload()
    assert FIRST.name in tab.text("[data-do='play-computer']")
    assert tab.all("[data-do='play-computer'] .face")
    tab.press("play-computer")
    assert (tab.text("#seat-2 .name"), len(tab.all("#seat-2 .face"))) == (FIRST.name, 1)
    tab.play(tab.game.position.legal_moves[0])
    [request] = tab.workers.requests.values()
    assert request["arguments"][0] == FIRST.key
    tab.wait()
    assert (len(tab.game.actions), tab.text("#unrated")) == (len(START.actions) + 2, "")


def test_a_win_raises_the_rating_and_leads_to_the_next_opponent(tab):
    play_to(begin(tab))
    assert results(tab) == [(FIRST.key, 1, "")]
    assert card(tab) == f"Rating {figure(1)} +{figure(1) - 1000}"
    tab.press("play-opponent", SECOND.key)
    assert (seats(tab), tab.text("#unrated")) == (("here", f"computer-{SECOND.key}"), "")
    tab.visit("play")
    assert SECOND.name in tab.text(".rungs .next")


def test_a_rematch_is_another_rated_game_and_play_has_the_record(tab):
    play_to(begin(tab))
    tab.from_menu("rematch")
    play_to(tab)
    assert card(tab) == f"Rating {figure(1, 0)} −{figure(1) - figure(1, 0)}"
    begin(tab)
    set_players(tab, **{f"seat{3 - WINNER}": f"computer-{SECOND.key}"})
    play_to(tab)
    tab.visit("play")
    assert tab.text(".own-rating b") == f"{figure(1, 0)}?"
    assert tab.text(f"#place-body [data-with='{FIRST.key}'] .record") == "1 win, 0 draws, 1 loss"
    unrated = "Unrated: 1 win, 0 draws, 0 losses"
    assert tab.text(f"#place-body [data-with='{SECOND.key}'] .record") == unrated
    assert tab.text(".past-games li:first-child").startswith(f"Won against {SECOND.name}")


def test_a_loss_offers_no_stronger_opponent(tab):
    play_to(begin(tab))
    tab.from_menu("rematch")
    play_to(tab)
    assert tab.text("#ending [data-do='play-opponent']") == f"Again: {FIRST.name}"
    tab.from_menu("home")
    assert SECOND.name in tab.text("[data-do='play-computer']")


def test_nothing_is_locked(tab):
    tab.visit("play")
    assert len(tab.buttons("play-opponent")) == len(tab.all("#place-body .face")) == len(OPPONENTS)
    tab.press("play-opponent", OPPONENTS[-1].key)
    assert (tab.sheet, tab.text("#seat-2 .name")) == (None, OPPONENTS[-1].name)


def _play_differently(tab):
    tab.press("seek", LAST - 2)
    tab.play(another_action(FINISHED, LAST - 2))


def _study(command):
    def study(tab):
        tab.from_menu(command)
        assert tab.text("#toast").startswith("Unrated: ")
        tab.back()

    return study


def _play_on_by_link(tab):
    tag = tab.share().partition("#")[2].removeprefix(write_link(tab.game)[1:])
    tab.follow(write_link(tab.game.play(another_action(FINISHED, LAST))) + tag)


@pytest.mark.parametrize(
    ("reason", "act"),
    [
        ("hint", lambda tab: tab.press("hint")),
        ("undo", lambda tab: tab.press("undo")),
        ("undo", _play_differently),
        ("analysis", _study("study")),
        ("analysis", _study("compose")),
        ("seats", lambda tab: set_players(tab, **{f"seat{3 - WINNER}": "computer-polaris"})),
        ("partly-played", _play_on_by_link),
    ],
)
def test_help_marks_the_game_and_the_mark_is_saved(tab, reason, act):
    play_to(begin(tab), LAST)
    act(tab)
    tab.reload()
    assert (tab.page.session.details.unrated, tab.text("#unrated")) == (reason, "Unrated")
    tab.from_menu("games")
    assert "Unrated" in tab.text(".games .badge")
    assert tab.all(".games .face")


@pytest.mark.parametrize("kind", ["quick-start", "full-game"])
def test_undo_is_free_until_the_player_has_had_a_turn(tab, kind):
    tab.new_game(kind, opponent="computer", computer=FIRST.key, side=2)
    session = tab.page.session
    start = len(tab.game.actions)
    session.play(FINISHED.actions[start])
    tab.page.render()
    tab.clock.advance(200)
    tab.press("undo")
    other = another_action(FINISHED, start)
    session.play(other)
    tab.page.render()
    assert (tab.game.actions[start:], tab.text("#unrated")) == ((other,), "")
    tab.play(finish(think(tab.game.position, 1, Budget(nodes=100), 0)))
    tab.press("undo")
    assert tab.text("#unrated") == "Unrated"


def test_an_unrated_win_is_recorded_and_says_why(tab):
    play_to(begin(tab), LAST)
    tab.press("hint")
    assert tab.text("#toast") == "Unrated: you asked for a hint."
    tab.clock.advance(5000)
    assert tab.text("#toast") == ""
    play_to(tab)
    assert (results(tab), card(tab)) == ([(FIRST.key, 1, "hint")], "Unrated: you asked for a hint.")


def test_a_full_set_up_is_rated_until_the_computer_helps_with_it(tab):
    tab.new_game(
        "full-game", opponent="computer", computer=FIRST.key, side=FINISHED.positions[12].turn
    )
    assert tab.text("#unrated") == ""
    full_games.play_to(tab, 12)
    tab.press("lay-for-me")
    assert tab.page.session.details.unrated == "set-up"


def test_a_handicap_is_unrated_from_the_start(tab):
    tab.new_game("full-game", opponent="computer", computer=FIRST.key, handicap="medium")
    assert tab.text("#toast") == "Unrated: it has a handicap or other rules."


def test_a_game_that_an_opponent_joins_later_is_unrated(open_tab):
    tab = open_tab(GAME)
    tab.from_menu("players")
    tab.fill(seat2=f"computer-{SECOND.key}")
    assert str(SECOND.rating) in tab.text("#portrait2")
    tab.press("save-players")
    assert tab.text("#toast") == "Unrated: the players were changed."


def test_looking_back_renaming_and_reloading_leave_it_rated(tab):
    play_to(begin(tab), LAST)
    tab.key("ArrowLeft")
    tab.press("seek", LAST)
    set_players(tab, **{f"player{WINNER}": "Ada"})
    tab.follow(tab.share())
    tab.reload()
    play_to(tab)
    assert results(tab) == [(FIRST.key, 1, "")]


def test_a_game_counts_once_whatever_is_done_after_its_end(tab):
    play_to(begin(tab))
    key, shown = only_key(tab), card(tab)
    tab.reload()
    tab.from_menu("undo")
    tab.press("hint")
    play_to(tab)
    assert card(tab) == shown
    _play_differently(tab)
    assert tab.text("#toast") == "Unrated: this game already has a result."
    resume(tab, key)
    assert (results(tab), card(tab)) == ([(FIRST.key, 1, "")], shown)


def test_two_tabs_count_one_game_once_and_lose_no_other(open_tab, tab):
    begin(tab)
    other = begin(open_tab(storage=tab.storage), 3 - WINNER)  # Later, it would have to wait.
    play_to(tab, LAST)
    same = open_tab(storage=tab.storage)
    for each in tab, other, same:
        play_to(each)
    assert results(tab) == [(FIRST.key, 1, ""), (FIRST.key, 0, "")]


@pytest.mark.parametrize("reason", ["hint", "undo"])
def test_a_second_tab_is_no_way_round_a_mark(open_tab, tab, reason):
    play_to(begin(tab), LAST - 2)
    other, tab.is_asleep = open_tab(storage=tab.storage), True
    if reason == "hint":
        other.press("hint")
    else:
        other.play(another_action(FINISHED, LAST - 2))
    play_to(tab)
    assert results(tab) == [(FIRST.key, 1, reason)]


def back_up(tab):
    tab.visit("games")
    tab.press("backup")
    tab.press("download-backup")
    tab.press("close")
    tab.press("last-board")
    [text] = tab.files.downloads.values()
    return text


def test_restoring_joins_the_results_and_counts_none_twice(open_tab, tab):
    tab.storage.is_full = True  # Even what storage refuses is in the backup.
    play_to(begin(tab))
    backup, other = back_up(tab), open_tab()
    play_to(begin(other, 3 - WINNER))
    other.paste(backup)
    assert "1 ladder result added." in other.text("#backup-report")
    other.paste(backup)
    other.press("close")
    assert results(other) == [(FIRST.key, 1, ""), (FIRST.key, 0, "")]
    assert card(other).startswith(f"Rating {figure(1, 0)} ")


def test_a_backup_with_more_moves_does_not_take_a_mark_away(open_tab, tab):
    play_to(begin(tab), LAST - 2)
    other = open_tab(storage=type(tab.storage)(tab.storage))
    play_to(other, LAST)
    tab.press("hint")
    tab.paste(back_up(other))
    [saved] = tab.saves.values()
    assert (len(saved.game.actions), saved.details.unrated) == (LAST, "hint")


SOUND = {"time": 1, "opponent": FIRST.key, "rating": 800, "score": 1, "unrated": ""}
FAULTS = [{"opponent": "nobody"}, {"opponent": []}, {"score": 2}, {"rating": 10**400}, {"time": ""}]


def test_damaged_results_are_passed_over_and_kept(tab):
    texts = ["", "{", "[]", "{}", *(json.dumps(SOUND | fault) for fault in [*FAULTS, {}])]
    entries = {f"{Results.prefix}{number}": text for number, text in enumerate(texts)}
    tab.storage.update(entries)
    tab.reload()
    tab.visit("play")
    assert tab.text("#place-body .record") == "1 win, 0 draws, 0 losses"
    assert entries.items() <= tab.storage.items()


@pytest.mark.parametrize(
    ("games", "level", "rung"),
    [
        ([], "", 0),
        ([], "5", 8),
        ([(0, 1)], "5", 1),
        ([(4, 1), (0, 1), (7, 0)], "", 5),
        ([(7, 1)], "", 8),
        ([(8, 1)], "", 8),
        ([(0, 1, "hint")], "", 1),
        ([(5, 1, "seats")], "", 0),
        ([(1, 1), (2, 0), (2, 0), (2, 0.5), (2, 0)], "", 2),
        ([(1, 1), (2, 0), (2, 0), (2, 0)], "", 1),
        ([(0, 0)] * 3, "", 0),
    ],
)
def test_the_next_opponent(games, level, rung):
    played = {
        str(time): LadderResult(time, OPPONENTS[opponent].key, 1000, *rest)
        for time, (opponent, *rest) in enumerate(games)
    }
    assert next_opponent(played, level) == OPPONENTS[rung]


def test_a_saved_game_at_a_plain_level_plays_on_and_stays_off_the_ladder(open_tab):
    tab = open_tab(START)
    alter_save(tab.storage, only_key(tab), seats=["computer2", "here"])
    tab.reload()
    assert tab.title == "Pilot is thinking…"
    tab.wait()
    assert (len(tab.game.actions), seats(tab)) == (len(START.actions) + 1, ("computer2", "here"))
    play_to(tab)
    assert tab.game.position.outcome
    assert (results(tab), card(tab), tab.text("#unrated")) == ([], "", "")


def test_new_game_offers_only_the_characters_and_describes_the_chosen_one(tab):
    tab.press("new-game")
    assert [each.get("value") for each in tab.all("[name='computer']")] == [
        each.key for each in OPPONENTS
    ]
    tab.fill(computer=THIRD.key)
    assert f"Rated {THIRD.rating}." in tab.text("#about-opponent")


def test_both_games_of_a_match_are_rated_and_only_the_second_offers_an_opponent(tab):
    tab.new_game(opponent="computer", computer=FIRST.key, side=WINNER, games="match")
    play_to(tab)
    assert not tab.buttons("play-opponent")
    tab.press("rematch")
    play_to(tab)
    assert results(tab) == [(FIRST.key, 1, ""), (FIRST.key, 0, "")]
    assert tab.buttons("play-opponent", FIRST.key)  # The match is drawn.


def test_a_won_quick_start_leads_to_a_full_game_with_its_own_rating_and_record(tab, monkeypatch):
    weaker = {each.key: each._replace(full_rating=each.rating - 123) for each in OPPONENTS}
    monkeypatch.setattr("force_page.state.seats.opponent_by_key", weaker.get)
    play_to(begin(tab))
    offered = [button.get("data-do") for button in tab.all("#ending button")]
    assert offered == ["play-full-game", "review", "play-opponent"]
    tab.press("play-full-game", FIRST.key)
    assert (tab.game, seats(tab)) == (full_games.EMPTY, ("here", f"computer-{FIRST.key}"))
    full_games.play_to(tab)
    kept = [(r.rating, r.is_full_game, r.unrated) for r in tab.page.store.results.all().values()]
    assert kept == [(FIRST.rating, False, ""), (FIRST.rating - 123, True, "")]
    assert tab.text("#ending [data-do='play-full-game']") == f"Again: {FIRST.name}"
    tab.visit("play")
    quick, full = tab.all(f"#place-body [data-with='{FIRST.key}'] .record")
    assert (quick.text, full.text) == ("1 win, 0 draws, 0 losses", "0 wins, 0 draws, 1 loss")
    assert "Full game" in tab.text(".past-games li:first-child")
    tab.press("play-full-game", THIRD.key)
    assert (tab.game, seats(tab)) == (full_games.EMPTY, ("here", f"computer-{THIRD.key}"))


def test_a_result_from_before_full_games_keeps_its_text_and_rating():
    text = '{"time": 5, "opponent": "luna", "rating": 777, "score": 1.0, "unrated": ""}'
    result = LadderResult.parse(text)
    assert (result.rating, result.is_full_game, str(result)) == (777, False, text)
    with pytest.raises(ValueError, match="no result"):
        LadderResult.parse(text.replace("}", ', "is_full_game": "yes"}'))
