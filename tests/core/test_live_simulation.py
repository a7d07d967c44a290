from collections import Counter

from core.live_simulation import simulate


def test_two_players_on_a_bad_link_end_with_the_same_record():
    events = sum(map(simulate, range(36)), Counter())
    endings = {f"ended by {way}" for way in ("the board", "resignation", "time", "agreement")}
    troubles = {"crossed offers", "moves taken by link", "reloads", "rematches", "take-backs"}
    assert endings | troubles <= set(events)
