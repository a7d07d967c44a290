import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.samples import NAMES, RECORD, vector_games
from force_core import Game, Reason, Refusal, read_link, read_record, write_link
from force_core.formats.link import _checksum
from force_core.formats.record.decoding import MAX_BYTES

GAME = read_record(RECORD).named("Ada", "Zoë \U0001f680")

# These are out in the world: every later release must open them. Add to them, never edit them.
LINK = (
    "#g13Y2c3Z35x2n3n7W1qve4pTXbwGemiOD67I7T0O0X2p0X0e0m15K9b0X1O"
    "1X0p1w0p0X0m1PG5G0p1i0X1p1RA8G0O0X1p1e1O0G1i1wrTHGMX9W49X53"
)
PUBLISHED = {
    "#g100yxAuf1": Game(),
    "#g100PdutAz0": read_record("force 1\npegs d4"),
    LINK: GAME,
}


def reason_for(text):
    with pytest.raises(Refusal) as caught:
        read_link(text)
    return caught.value.reason


@pytest.mark.parametrize("link", PUBLISHED)
def test_published_links_open_and_are_still_written(link):
    assert read_link(link) == PUBLISHED[link]
    assert write_link(PUBLISHED[link]) == link


def test_whole_games_make_short_plain_links():
    for unnamed in vector_games():
        game = unnamed.named("Ada Augusta Lovelace", "Émilie du Châtelet")
        link = write_link(game)
        assert re.fullmatch("#g1[0-9A-Za-z]+", link)
        assert len(link) < 300
        assert read_link(link) == game


def test_a_link_may_stop_after_any_action():
    for count in range(len(GAME.actions)):
        assert read_link(write_link(GAME.up_to(count))) == GAME.up_to(count)


@given(st.sampled_from(NAMES) | st.text(), st.text())
def test_any_name_survives(first, second):
    assert read_link(write_link(Game().named(first, second))) == Game().named(first, second)


@pytest.mark.parametrize(
    "before", ["", "#", " <https://g1.example.org/a?b=1#", "Game #2: x/#", "x%23"]
)
@pytest.mark.parametrize(
    "after", ["", ".", ")!", ">\n", "%29%2E", "%E2%80%9D", "\u2026", "_", " Go"]
)
def test_what_surrounds_a_link_is_ignored(before, after):
    assert read_link(before + LINK[1:] + after) == GAME


def test_the_link_of_the_largest_record_opens_and_far_more_is_refused():
    # A damaged byte is read as U+FFFD, which makes the most digits of the fewest bytes.
    game = read_record(f"{RECORD}player1 ".encode().ljust(MAX_BYTES, b"\x81"))
    link = write_link(game)
    assert len(link) > 3.9 * MAX_BYTES
    assert read_link(link) == game
    assert reason_for(2 * link) is Reason.TOO_LARGE


def test_every_cut_is_noticed():
    assert {reason_for(LINK[:end]) for end in range(2, len(LINK))} == {Reason.LINK_DAMAGED}


@pytest.mark.parametrize("replacement", ["", "0", "z", "Q7", "-", " "])
def test_every_alteration_is_noticed(replacement):
    altered = {LINK[:at] + replacement + LINK[at + 1 :] for at in range(3, len(LINK))} - {LINK}
    assert set(map(reason_for, altered)) == {Reason.LINK_DAMAGED}


def test_a_later_version_says_so():
    assert reason_for("#g3" + LINK[3:]) is Reason.LATER_LINK_VERSION


@pytest.mark.parametrize("text", ["", "#", "#rules", "#games", "#p1abc", "https://example.org/"])
def test_other_text_is_not_a_game_link(text):
    assert reason_for(text) is Reason.NOT_A_GAME_LINK


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("g1", Reason.LINK_DAMAGED),
        ("g1zzzzU", Reason.LINK_DAMAGED),
        ("g1zzzzzzzz", Reason.LINK_DAMAGED),
        ("g11zzzzU0", Reason.LINK_DAMAGED),
        ("g100z", Reason.LINK_DAMAGED),
        ("g100PP", Reason.HOLE_TAKEN),
        ("g1000123456789ABz10", Reason.NO_SUCH_NOTCH),
    ],
)
def test_a_right_checksum_does_not_excuse_the_content(body, reason):
    assert reason_for(body + _checksum(body)) is reason
