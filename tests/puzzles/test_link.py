"""A puzzle's link."""

import pytest

from force_core import Reason, Refusal, read_link, write_link
from force_core.formats import link
from force_core.puzzles import Puzzle

# Every release must open this, whatever becomes of the list.
PINNED = "#p1200YHWoSfBhFOAJ3H3B0A0H17K1S0UE1A0WF1A0SrA0WRB1fDJ3YS3m5YQ0"
PUZZLE = Puzzle.read(PINNED)


def refusal_of(text, read=Puzzle.read):
    with pytest.raises(Refusal) as caught:
        read(text)
    return caught.value.reason


def test_version_1_is_frozen():
    assert (PUZZLE.length, str(PUZZLE.solution), len(PUZZLE.game.actions)) == (2, "e5-d7", 22)
    assert PUZZLE.link == PINNED
    assert PINNED[1:].isalnum()


def test_it_is_found_in_a_whole_address():
    assert Puzzle.read(f"(https://example.org/force/embed.html{PINNED}).") == PUZZLE


def test_any_cut_or_changed_character_is_refused():
    for place in range(3, len(PINNED)):
        changed = PINNED[:place] + ("1" if PINNED[place] == "0" else "0") + PINNED[place + 1 :]
        assert refusal_of(changed) is refusal_of(PINNED[:place]) is Reason.LINK_DAMAGED


def test_a_later_version_says_so():
    assert refusal_of(PINNED.replace("#p1", "#p3")) is Reason.LATER_LINK_VERSION


def test_games_and_puzzles_are_not_mistaken_for_each_other():
    assert refusal_of(PINNED, read_link) is Reason.NOT_A_GAME_LINK
    assert refusal_of(write_link(PUZZLE.game)) is Reason.NOT_A_GAME_LINK


@pytest.mark.parametrize("length", [0, 7, 1000])
def test_a_good_checksum_does_not_excuse_a_length(length):
    assert refusal_of(PUZZLE._replace(length=length).link) is Reason.LINK_DAMAGED


def test_a_win_too_long_for_version_1_takes_version_2():
    longer = PUZZLE._replace(length=5)
    assert (longer.link[:3], Puzzle.read(longer.link)) == ("#p2", longer)
    assert refusal_of(link._fragment("p", 1, f"5{PINNED[4:-6]}")) is Reason.LINK_DAMAGED


@pytest.mark.parametrize("digits", ["", "2", "200", "200A"])
def test_a_good_checksum_does_not_excuse_a_missing_solution(digits):
    assert refusal_of(link._fragment("p", 1, digits)) is Reason.LINK_DAMAGED
