"""The identity that follows a game's link."""

import re

import pytest

from core.samples import RECORD
from force_core import read_link, read_record, write_link
from force_core.formats.link_tag import LinkTag, is_game_id, read_tag, write_tag

GAME = read_record(RECORD)
LINK = write_link(GAME)
ID = "0123456789ab"
TAGS = [LinkTag(ID), LinkTag(ID, 1), LinkTag(ID, 2)]
FROZEN = ["-00123456789abf0", "-10123456789ab75", "-20123456789abbb"]
FIRST_READER = re.compile(r"(?:#|%23|^(?!.*#g)\W*)(g(?:[1-9][0-9A-Za-z]*|$))", re.ASCII)
"""How the first release finds a link. It reads what the group holds, and nothing else."""

AROUND = ["{}", "https://example.org/force-1/{}", "(https://example.org/{}).", "{}%29", " {}\n"]


def test_the_format_is_frozen():
    assert [write_tag(tag) for tag in TAGS] == FROZEN
    assert [read_tag(LINK + text) for text in FROZEN] == TAGS


@pytest.mark.parametrize("around", AROUND)
@pytest.mark.parametrize("tag", TAGS)
def test_every_release_opens_a_tagged_link(around, tag):
    text = around.format(LINK + write_tag(tag))
    assert (read_link(text), read_tag(text)) == (GAME, tag)
    assert "#" + FIRST_READER.search(text)[1] == LINK


@pytest.mark.parametrize("around", [*AROUND, f"https://example.org/a{FROZEN[0]}/{{}}"])
def test_a_plain_link_has_no_tag(around):
    assert read_tag(around.format(LINK)) is None


def test_a_tag_that_was_cut_short_or_added_to_counts_as_none():
    tag = FROZEN[1]
    for text in *(tag[:length] for length in range(len(tag))), tag + "0", tag + "Z":
        assert (read_link(LINK + text), read_tag(LINK + text)) == (GAME, None)


def test_a_tag_with_one_character_changed_counts_as_none():
    tag = FROZEN[1]
    for at in range(1, len(tag)):
        for other in set("0123456789abcdefG") - {tag[at]}:
            assert read_tag(LINK + tag[:at] + other + tag[at + 1 :]) is None


@pytest.mark.parametrize("text", ["", ID[1:], ID + "0", ID.upper(), ID + "\n", "٣" * 12])
def test_an_identity_is_twelve_hex_digits(text):
    assert is_game_id(ID)
    assert not is_game_id(text)
