"""Links to boards."""

from binascii import crc32
from random import Random
from textwrap import wrap

import pytest

from force_core import Refusal
from force_core.formats.board_link import find_boards, write_board_link
from force_core.formats.link_digits import spell_checksum
from force_core.rules.board import CLASSIC_BOARD, SIDES, Board

TINY = "Tiny", Board(".MPE./SXTMP/ESXTM/PESXT/.MPE.")
LINK = "#b155OMPEOSXTMPESXTMPESXTOMPEO54696e79bXcV52"


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        find_boards(text)
    return caught.value.code


def signed(body):
    return f"#{body}{spell_checksum(crc32(body.encode()))}"


def test_version_1_is_frozen():
    assert write_board_link(*TINY) == LINK
    assert find_boards(LINK) == [TINY]


def test_any_board_and_name_come_back_from_letters_and_digits():
    random = Random(1)
    for _ in range(200):
        files, ranks = random.choices(SIDES, k=2)
        board = Board("/".join("".join(random.choices("MPESXT.", k=files)) for _ in range(ranks)))
        name = "".join(random.choices("aZ é<'#星🚀", k=random.randrange(61)))
        link = write_board_link(name, board)
        assert link[1:].isalnum()
        assert link.isascii()
        assert find_boards(link) == [(name, board)]


@pytest.mark.parametrize(
    "message",
    [
        f"Try (https://example.org/force/{LINK}). Again: {LINK}!",
        "\n> ".join(wrap(f"https://example.org/{LINK}", 17)),
        f"https://example.org/redirect?to=force%2F%23{LINK[1:]}",
        LINK[1:],
    ],
)
def test_a_link_is_found_once_in_a_message(message):
    assert find_boards(message) == [TINY]


def test_several_boards_come_in_order():
    message = f"{LINK} or {write_board_link('', CLASSIC_BOARD)}"
    assert find_boards(message) == [TINY, ("", CLASSIC_BOARD)]


@pytest.mark.parametrize("text", ["b1", "peg #b1, then #b2", "moves b1-c2 # b1 again", "#b18855"])
def test_a_hole_or_a_colour_is_no_link(text):
    assert find_boards(text) == []


def test_every_cut_and_every_changed_digit_is_refused():
    for index in range(11, len(LINK)):
        assert refusal_of(LINK[:index]) == "link_damaged"
    for index in range(3, len(LINK)):
        assert (
            refusal_of(LINK[:index] + chr(ord(LINK[index]) ^ 1) + LINK[index + 1 :])
            == "link_damaged"
        )


@pytest.mark.parametrize(
    "body", ["b155" + "M" * 24, "b145" + "M" * 20, "b155" + "Q" * 25, "b155" + "M" * 25 + "4"]
)
def test_a_good_checksum_does_not_excuse_a_bad_board(body):
    assert refusal_of(signed(body)) == "link_damaged"


def test_a_later_version_is_named():
    assert refusal_of(signed("b255" + "M" * 25)) == "later_link_version"
