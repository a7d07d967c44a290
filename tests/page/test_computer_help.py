"""The computer as helper and reviewer, and its answers that come too late."""

import pytest

from force_core import read_record
from harness.games import PLAYING, WON

# Blue could win with the last move but one, and lets Red win instead.
THROWN_AWAY = read_record("""force 1
pegs e6 a6 d1 f1 h2 h4 c5 a7 e3 h5 d4 d5
band 5 c5+ d4+ e3+ e6+ d5+ d4+ h5- h4- h2- 17
band 7 f1+ e3- e6+1 c5+ d1- 22
band 31 a7+ e6- e3- d4- c5- d4+ h5+ h4- h5- 10
band 25 a6- d4+ c5+ a6- e6- 15
moves a6-e7 a7-c2 e3-g2 c5-f4 d1-e8 e6-d3 f1-a7 h4-f3 f4-g6 h5-e3 d5-g5 f3-d8 d3-h7 g6-d2
d4-h6 h7-f2 e3-f6 e7-f4 c2-e4 a7-d5 d2-c5 e8-e3 f2-d3 f6-c3 g2-d1 g5-b4 h2-c2
""")


@pytest.mark.parametrize("interruption", ["undo", "another game"])
def test_a_stale_answer_is_never_played(tab, interruption):
    tab.new_game(opponent="computer", computer="polaris")
    before = tab.game
    tab.play(before.position.legal_moves[0])
    under_way = dict(tab.workers.requests)
    assert under_way
    if interruption == "undo":
        tab.press("undo")
    else:
        tab.follow(PLAYING)
    tab.workers.requests |= under_way  # The worker may answer before it hears of the change.
    tab.wait()
    assert tab.game == (before if interruption == "undo" else PLAYING)


def test_it_sets_up_its_own_side_and_the_players_on_request(tab):
    tab.new_game("full-game", opponent="computer", side=2, computer="luna")
    tab.wait()
    assert tab.title == "Blue, place a peg"
    tab.press("place-for-me")
    for laid in 1, 3:
        tab.wait()
        tab.press("lay-for-me")
        tab.wait()
        assert "Here is a tangle" in tab.detail
        assert len(tab.game.position.bands) == laid
        tab.press("lay-band")
    tab.wait()
    assert (tab.title, len(tab.game.actions)) == ("Your move, Blue", 16)


def test_a_hint_shows_a_move_and_its_reason(open_tab):
    tab = open_tab(WON.up_to(len(WON.actions) - 1))
    tab.press("hint")
    tab.wait()
    assert "wins at once" in tab.detail
    assert len(tab.all(".suggestion .advised")) == 2


def test_a_review_can_be_stopped_finished_and_played_on_from(open_tab):
    tab, before_the_mistake = open_tab(THROWN_AWAY), THROWN_AWAY.up_to(16 + 25)
    tab.press("review")
    assert tab.all("#dock progress")
    tab.press("stop-review")
    assert not tab.workers.requests
    tab.press("review")
    tab.wait()
    [turn] = (t for t in tab.all(".turn") if "Move 26: Blue played g5-b4" in t.text_content())
    assert [row[-1].text for row in turn.cssselect("tr")[1:]] == ["0%", "100%"]
    assert "would have won at once. g5-b4 lets Red win at once." in turn.text_content()
    assert tab.all("#dock [role='img'][aria-label*='Who stood better']")
    which = turn.cssselect("[data-do='show-turn']")[0].get("data-with")
    tab.press("show-turn", which)
    assert tab.game == before_the_mistake
    tab.press("play-from", which)
    assert tab.game == before_the_mistake
    assert tab.all(".suggestion")
