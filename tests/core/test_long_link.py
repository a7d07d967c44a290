"""Long links are shared in pieces, because chat apps cut a long unbroken run."""

import re
import textwrap

import pytest

from force_cli.main import main
from force_cli.site.sources import WEB
from force_core import Reason, Refusal, read_study, write_link, write_study_link
from force_core.formats.link import read_study_link
from force_core.formats.link_digits import with_breaks
from force_core.formats.link_tag import LinkTag, read_tag, write_tag
from force_core.formats.message import find_one_game
from force_core.rules.match import Match
from force_page.state.invitation import Invitation

RECORD = WEB / "example-post" / "game.force"
STUDY = read_study(RECORD.read_bytes())
UNBROKEN = write_study_link(STUDY)
LINK = with_breaks(UNBROKEN)
TAG = LinkTag("0123456789ab", 2, Match())
URL = f"https://example.org/force/{with_breaks(UNBROKEN + write_tag(TAG))}"


@pytest.mark.parametrize("length", [251, 265, 500, 501, 515, 1444, 60_001])
def test_no_piece_is_long_enough_to_be_cut_or_short_enough_to_be_a_tag(length):
    pieces = with_breaks("#" + "g" * length)[1:].split("-")
    assert "".join(pieces) == "g" * length
    assert all(125 <= len(piece) <= 250 for piece in pieces)


@pytest.mark.parametrize("link", [write_link(STUDY.main_line), "#" + "g" * 250, "#l3", "", LINK])
def test_a_link_with_no_long_run_is_unchanged(link):
    assert with_breaks(link) == link


@pytest.mark.parametrize("text", [UNBROKEN, LINK, LINK[1:], f"Look at {LINK[1:]} now"])
def test_it_opens_with_or_without_its_breaks_and_its_hash(text):
    assert read_study_link(text) == STUDY
    assert read_tag(text) is None


@pytest.mark.parametrize(
    "text",
    [
        URL,
        URL.replace("-", "%2D"),
        URL.replace("-", "-\n> "),
        URL.replace("-", "=\n-"),
        "\n".join(textwrap.wrap(URL, 72)),
    ],
)
def test_it_keeps_its_tag_through_a_mail(text):
    found = find_one_game(f"Hello\n{text}\nGoodbye")
    assert (found.study, found.link, found.tag) == (STUDY, UNBROKEN, TAG)


def test_an_invitation_keeps_its_keys_whole():
    sent = Invitation(UNBROKEN + write_tag(TAG), "k" * 300, "wss://example.org/mqtt")
    received = Invitation.find(with_breaks(str(sent)))
    assert received == sent._replace(link=LINK + write_tag(TAG))
    assert (read_study_link(received.link), read_tag(received.link)) == (STUDY, TAG)


def test_a_link_cut_at_a_break_is_damaged():
    cuts = [end for dash in re.finditer("-", LINK) for end in dash.span()]
    assert cuts
    for cut in cuts:
        for read in read_study_link, read_study:
            with pytest.raises(Refusal) as refused:
                read(f"https://example.org/{LINK[:cut]}")
            assert refused.value.reason is Reason.LINK_DAMAGED


def test_the_command_prints_it_in_pieces(capsys):
    main(["link", str(RECORD)])
    assert capsys.readouterr().out == f"{LINK}\n"
