"""A game between two profiles, their score, and the table of everyone's progress."""

import pytest

from force_core import read_record
from force_core.formats.record.notation import read_loose_actions
from force_page.dialogs.new_game import dialog as new_game
from force_page.screens.learn.course import STEPS
from force_page.screens.puzzles.progress import LINKS
from force_page.screens.puzzles.tangles.progress import listed_links
from force_page.state.pairing import Pairing
from force_page.store.daily_record import DailyRecord
from force_page.store.results import WIN, LadderResult
from force_page.store.tangles import TangleResult
from page.positions import SETUP
from page.saving import resume, set_players

RED_WINS = read_loose_actions("d5-a7 c3-d1 f6-e8 e2-g8 h5-g2 g7-e1 b7-d6")
BLUE_WINS = read_loose_actions("d5-a7 e2-h6 f6-g2 g7-b2 c3-e8 g3-d7 h5-d1 f1-c8")


def tab_of(open_tab, tab, name):
    """Another tab on the same device."""
    tab.storage["device:last-profile"] = profile(tab, name).id
    return open_tab(storage=tab.storage)


@pytest.fixture
def ada(tab, monkeypatch):
    """Ada's tab, on a device that Bo and Cy share."""
    monkeypatch.setattr(new_game, "ready_setup", lambda *_: read_record(SETUP))
    profiles = tab.page.profiles
    profiles.save(profiles.active._replace(name="Ada"))
    for face, name in enumerate(("Bo", "Cy"), start=1):
        tab.clock.advance(1)
        profiles.add(name, face)
    return tab


def profile(tab, name):
    return next(each for each in tab.page.profiles.all() if each.name == name)


def store(tab, name):
    return tab.page.profiles.store_of(profile(tab, name).id)


def games(tab, name):
    saves = store(tab, name).games
    return {key: saves.get(key).game for key in saves.worth_listing()}


def start(tab, **fields):
    tab.new_game(partner=profile(tab, "Bo").id, **fields)


def play(tab, moves):
    for move in moves:
        tab.page.session.play(move)
    tab.page.render()
    tab.clock.advance(5000)


def score(tab):
    return " ".join(tab.text(".head-to-head").split())


def test_somebody_alone_sees_none_of_it(tab):
    tab.press("new-game")
    assert not tab.all("[name='partner']")
    tab.visit("play")
    assert not tab.all(".rivals")
    tab.visit("settings")
    assert not tab.buttons("progress")


def test_the_cards_have_their_names_and_faces(ada):
    start(ada, side=2)
    assert (ada.text("#seat-1 .name"), ada.text("#seat-2 .name")) == ("Bo", "Ada")
    assert len(ada.all(".name .profile-face")) == 2
    ada.reload()
    assert len(ada.all(".name .profile-face")) == 2
    ada.new_game(partner="guest")
    assert not ada.all(".name .profile-face")


def test_either_goes_on_with_the_one_game(ada, open_tab):
    start(ada)
    play(ada, RED_WINS[:2])
    [key] = games(ada, "Bo")
    bo = tab_of(open_tab, ada, "Bo")
    resume(bo, key)
    play(bo, RED_WINS[2:4])
    ada.wake()
    assert ada.game == bo.game
    play(ada, RED_WINS[4:5])
    assert games(ada, "Ada") == games(ada, "Bo") == {key: ada.game}
    assert not games(ada, "Cy")


def test_different_moves_made_at_once_are_both_kept_for_both(ada, open_tab):
    start(ada)
    play(ada, RED_WINS[:1])
    bo = tab_of(open_tab, ada, "Bo")
    resume(bo, *games(ada, "Bo"))
    bo.is_asleep = True
    play(ada, RED_WINS[1:2])
    play(bo, BLUE_WINS[1:2])
    for name in "Ada", "Bo":
        last_moves = sorted(game.actions[-1] for game in games(ada, name).values())
        assert last_moves == sorted([RED_WINS[1], BLUE_WINS[1]])


def test_a_save_that_fell_behind_catches_up_when_opened(ada):
    start(ada)
    play(ada, RED_WINS[:1])
    [key], saves = games(ada, "Ada"), ada.page.store.games
    old = saves.text(key)
    play(ada, RED_WINS[1:3])
    ada.visit("play")
    saves.remove(key)
    saves.add_text(key, old)
    resume(ada, key)
    assert ada.game.actions[-1] == RED_WINS[2]
    assert games(ada, "Ada") == games(ada, "Bo") == {key: ada.game}


def test_only_a_move_brings_back_a_game_that_the_partner_deleted(ada):
    start(ada)
    play(ada, RED_WINS[:2])
    store(ada, "Bo").games.remove(*games(ada, "Bo"))
    ada.reload()
    ada.press("undo")
    assert not games(ada, "Bo")
    play(ada, RED_WINS[1:3])
    assert games(ada, "Bo") == games(ada, "Ada")


def test_the_score_follows_the_players_through_rematches(ada, open_tab):
    start(ada)
    play(ada, RED_WINS)
    assert score(ada) == "Ada 1 – 0 Bo"
    for expected in "Ada 1 – 1 Bo", "Ada 2 – 1 Bo":
        ada.press("rematch")
        play(ada, RED_WINS)
        assert score(ada) == expected
    ada.reload()
    ada.visit("play")
    assert score(ada) == "Ada 2 – 1 Bo"
    for name, expected in ("Bo", "Bo 1 – 2 Ada"), ("Cy", ""):
        other = tab_of(open_tab, ada, name)
        other.visit("play")
        assert score(other) == expected


def test_each_game_of_a_match_counts(ada):
    start(ada, games="match")
    play(ada, RED_WINS)
    ada.press("rematch")
    play(ada, BLUE_WINS)
    assert score(ada) == "Ada 2 – 0 Bo"
    assert len(games(ada, "Bo")) == 2


def test_another_ending_does_not_count_again(ada):
    start(ada)
    play(ada, RED_WINS)
    ada.reload()
    for _ in RED_WINS[1:]:
        ada.page.session.undo()
    play(ada, BLUE_WINS[1:])
    assert score(ada) == "Ada 1 – 0 Bo The first ending counts."
    assert store(ada, "Bo").pair_results.all() == store(ada, "Ada").pair_results.all()


def test_exchanging_the_names_swaps_the_profiles(ada):
    start(ada)
    set_players(ada, player1="Bo", player2="Ada")
    play(ada, RED_WINS)
    assert score(ada) == "Ada 0 – 1 Bo"


def test_giving_a_side_away_ends_the_pairing(ada):
    start(ada)
    play(ada, RED_WINS[:2])
    before = games(ada, "Bo")
    set_players(ada, seat2="away")
    play(ada, RED_WINS[2:])
    assert games(ada, "Bo") == before
    assert not store(ada, "Ada").pair_results.all()


def test_a_game_outlasts_the_partner_and_is_shared_again_if_they_come_back(ada):
    start(ada)
    play(ada, RED_WINS[:1])
    bo = profile(ada, "Bo")
    ada.page.profiles.delete(bo.id)
    play(ada, RED_WINS[1:3])
    assert not ada.all(".name .profile-face")
    ada.page.profiles.bring_back(bo.id)
    play(ada, RED_WINS[3:])
    assert list(games(ada, "Bo").values()) == [ada.game]


def test_links_and_records_are_those_of_any_two_people(ada, open_tab):
    start(ada)
    play(ada, RED_WINS[:2])
    link, pairing = ada.share(), ada.page.session.details.pairing
    ada.from_menu("share")
    shown = link + ada.text("#sheet")
    assert not any(secret in shown for secret in (*pairing, profile(ada, "Bo").id))
    elsewhere = open_tab(link)
    assert elsewhere.game.names == ("Ada", "Bo")
    assert elsewhere.page.session.details.pairing is None


@pytest.mark.parametrize("text", ["", "a", "a b", "a a r", "a b c d"])
def test_a_damaged_pairing_is_none(text):
    assert Pairing.read(text) is None


def test_a_damaged_result_is_left_out(ada):
    results = ada.page.store.pair_results
    for key, text in enumerate(["", "[]", '{"red": "a", "blue": "b", "winner": "c"}']):
        results.add_text(str(key), text)
    assert results.all() == []


def test_the_faces_lead_to_the_table(ada):
    ada.visit("play")
    ada.reload()
    ada.press("who-is-playing")
    ada.press("progress")
    assert len(ada.all(".progress-table tbody tr")) == 3


def test_the_table_has_a_row_of_figures_for_each_profile(ada):
    start(ada)
    play(ada, RED_WINS[:1])
    bo = store(ada, "Bo")
    bo.step_stars.add(str(STEPS[0].number), 3)
    bo.passed_lessons.mark(STEPS[1].number)
    for link in LINKS[:5]:
        bo.solved_puzzles.mark(link)
    for link, stars in zip(listed_links(), (2, 0, 1, 3), strict=False):
        bo.tangle_results.add(link, TangleResult(stars, True))
    record = DailyRecord(bo, ada.clock)
    record.add_step(ada.clock.today(), "m")
    record.mark_solved(ada.clock.today())
    bo.results.add("x", LadderResult(1, ada.page.store.suggested_opponent().key, 1000, WIN))
    ada.visit("settings")
    ada.press("progress")
    rows = [[cell.text_content() for cell in row] for row in ada.all(".progress-table tbody tr")]
    rating = rows[1].pop(6)
    assert int(rating.removesuffix("?")) > 1000
    assert rows == [
        ["Ada", "0", "0", "0", "0", "0", "–", "1"],
        ["Bo", "4", "2", "5", "3", "1", "1"],
        ["Cy", "0", "0", "0", "0", "0", "–", "0"],
    ]
    assert len(ada.all(".progress-table th[scope='col']")) == 8
