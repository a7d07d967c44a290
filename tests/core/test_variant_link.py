"""Version 2 of the link, which holds a variant."""

from random import Random

import pytest

from core.samples import VARIANT_RECORD, random_variant
from force_core import Game, Placement, Reason, Refusal, read_link, read_record, write_link
from force_core.formats.link import _checksum
from force_core.formats.link_tag import LinkTag, write_tag
from force_core.formats.message import find_games

LINK = "#g23659CTAGNPFMeNVH9X6OO004IRPO25C1I26E4O1I34020IA3I0R120M9320R1P14TR3I9dVUf02"
GAME = read_record(VARIANT_RECORD)

# Every release must open these. Add to them, and never change one.
PINNED = {
    LINK: VARIANT_RECORD,
    "#g22CKO00PQGjQs3": "force 2\nrules stretch 20 24\npegs d4",
    "#g21889Pf99Pf99Pf99Pf99Pf99Pf99Pf99Pf9000yz0z1z21Us690": (
        f"force 2\nboard {'MPESXTMP ' * 8}\npegs a1 h5 h6 h7 h8"
    ),
    "#g27559PbPfPfBf91Hg4992005K7M3D1764C1M1I80GA0Pfk9I2": """force 2
        board MPESX/PESXT/ESXTM/SXTMP/.MPET
        rules pegs 4 stretch 9
        turn 2
        pegs b2 e2 b4 e4
        band 3 b4+3 13
        band 4 e4- 12
        band 18 8
        band 16 10""",
}


def reason_for(text):
    with pytest.raises(Refusal) as caught:
        read_link(text)
    return caught.value.reason


@pytest.mark.parametrize("link", PINNED)
def test_version_2_is_frozen(link):
    assert read_link(link) == read_record(PINNED[link])
    assert write_link(read_record(PINNED[link])) == link


def test_any_hole_of_any_board_survives():
    random = Random(2)
    for _ in range(100):
        variant = random_variant(random)
        pegs = map(Placement, random.sample(variant.board.holes, variant.pegs))
        game = Game.of(variant).named("Zoë", "").play_all(pegs)
        link = write_link(game)
        assert link.isascii()
        assert link[1:].isalnum()
        assert read_link(link) == game


@pytest.mark.parametrize(
    "message",
    [
        f"Peg #g2, then (https://example.org/{LINK}@). Your turn",
        f"> x.org/%23{LINK[1:30]}=\n> {LINK[30:]}@",
        f"Here: {LINK[1:]}@",
        f"{VARIANT_RECORD}\n{LINK}@",
    ],
)
def test_it_is_found_in_a_message_with_its_tag(message):
    tag = LinkTag("0123456789ab", 2)
    (found,) = find_games(message.replace("@", write_tag(tag)))
    assert (found.game, found.link, found.tag) == (GAME, LINK, tag)


def test_every_cut_and_alteration_is_noticed():
    places = range(3, len(LINK))
    cut = {LINK[:at] for at in places}
    altered = {LINK[:at] + new + LINK[at + 1 :] for at in places for new in ("", "0", "z")} - {LINK}
    assert set(map(reason_for, cut | altered | {f"#g1{LINK[3:]}"})) == {Reason.LINK_DAMAGED}


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("g2", Reason.LINK_DAMAGED),
        ("g2155", Reason.LINK_DAMAGED),
        ("g2155" + "z" * 15, Reason.LINK_DAMAGED),
        ("g210000", Reason.BOARD_SIZE),
        ("g21448888888800", Reason.BOARD_SIZE),
        ("g2155" + "0" * 15, Reason.TOO_FEW_HOLES),
        ("g227OO00", Reason.PEG_COUNT),
        ("g22COz00", Reason.STRETCH_LIMIT),
        ("g24000", Reason.NO_SUCH_PLAYER),
        ("g22CKO00z0", Reason.LINK_DAMAGED),
        ("g2800", Reason.LINK_DAMAGED),
        ("g2lG00", Reason.LATER_LINK_PART),
        ("g2lG100", Reason.LATER_LINK_PART),
    ],
)
def test_a_right_checksum_does_not_excuse_the_content(body, reason):
    assert reason_for(body + _checksum(body)) is reason
