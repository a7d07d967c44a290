"""The links of a study, and of a puzzle that version 1 cannot hold."""

from dataclasses import replace

import pytest

from core.studies import SETUPS, SMALL, random_study, wide_builder
from force_core import (
    Note,
    Reason,
    Refusal,
    Study,
    parse_action,
    read_link,
    read_study,
    write_link,
    write_study_link,
)
from force_core.formats.link import _checksum, is_puzzle_link, read_study_link
from force_core.formats.message import find_games
from force_core.puzzles import Puzzle
from force_core.rules.study import MAX_COMMENT_LENGTH

STUDY = read_study(
    f"{SMALL}moves {{A small board.}} a5-f5! {{Why this? [%arrow f3-a4] [%ring d4]}}"
    " f3-a4 (d4-b5?! {Slower.}) d4-b5"
)
SOLUTION = parse_action("a3-b1")

# Every release must open these.
LINK = (
    "#g2B659CTAGNPFMeNVH9X6OO004IRPO25C1I26E4O1I34020IA3I0R120M9320R1P1"
    "02034TR3I911I9301Eh0JD1CC02F1I4Z1F9o8P0K89Je1R31I3n7mCFN5IZYiERp2"
)
ALPHABETS = (
    "#g2800pTXbwGemiOD67I7T0O0X2p0X0e0m15K9b0X1O1X0p1w0p0X0m1PG5G0p1i0X1p1RA8G0O0X1p1e1O0G1i1"
    "00101Cp0v40yGs0zVvN0zqte4zrnv1gszWdu3X2"
)
BARE_PUZZLE = "#p23659CTAGNPFMeNVH9X6OO2004IRPO25C1I26E4O1I34020IA3I0R120M9320R1P14TR3I925yS19C4"
NOTED_PUZZLE = (
    "#p2B659CTAGNPFMeNVH9X6OO225004IRPO25C1I26E4O1I34020IA3I0R120M9320R1P1"
    "02034TR3I911I9301Eh0JD1CC02F1I4Z1F9o8P0K89Je1R31I3n7mCFN5IZYGgGp0"
)
UP_TO_STUDY = LINK[1 : LINK.index("02034TR")]


def reason_for(text):
    with pytest.raises(Refusal) as caught:
        read_study_link(text)
    return caught.value.reason


@pytest.mark.parametrize(
    ("link", "study"),
    [(LINK, STUDY), (ALPHABETS, Study.of(SETUPS[0]).with_note((), Note("é ü Ж 好 🙂\ud83d\n{")))],
    ids=["tree", "alphabets"],
)
def test_a_studys_link_is_frozen(link, study):
    assert write_study_link(study) == link
    assert read_study_link(link) == study
    assert read_link(link) == study.main_line


@pytest.mark.parametrize(("link", "study"), [(BARE_PUZZLE, None), (NOTED_PUZZLE, STUDY)])
def test_a_puzzles_link_is_frozen(link, study):
    puzzle = Puzzle(STUDY.main_line, 2, SOLUTION, study)
    assert (puzzle.link, Puzzle.read(link)) == (link, puzzle)
    assert Puzzle.of(read_study(link), SOLUTION) == puzzle
    assert is_puzzle_link(link)


@pytest.mark.parametrize("seed", range(40))
def test_any_study_survives_its_link(seed):
    study = random_study(seed)
    link = write_study_link(study)
    assert link[1:].isalnum()
    assert link.isascii()
    assert read_study(f"See (https://example.org/{link}).") == study
    if study.puzzle and (moves := study.main_line.position.legal_moves):
        assert Puzzle.read(Puzzle.of(study, moves[0]).link).study == study


def test_every_character_survives():
    text = "".join(map(chr, (*range(4000), 0xD800, 0xDFFF, 0xFFFF, 0x10000, 0x10FFFF)))
    study = STUDY.with_note((), Note(f"<{text}>"))
    assert read_study_link(write_study_link(study)) == study


@pytest.mark.parametrize("link", [LINK, NOTED_PUZZLE])
@pytest.mark.parametrize("message", ["Try x.org/%23{}\n> {}!", "It is {}{}."])
def test_it_is_found_in_a_message(link, message):
    [found] = find_games(message.format(link[1:60], link[60:]))
    assert (found.link, replace(found.study, puzzle=0)) == (link, STUDY)
    assert found.is_puzzle == (link == NOTED_PUZZLE)


def test_it_outranks_the_link_of_its_main_line_but_not_another_study():
    assert read_study_link(f"{write_link(STUDY.main_line)} {LINK}") == STUDY
    other = write_study_link(STUDY.with_note((), Note()))
    assert reason_for(f"{LINK} {other}") is Reason.SEVERAL_GAMES


@pytest.mark.parametrize(
    ("digits", "reason"),
    [
        ("", Reason.LINK_DAMAGED),
        ("0000", Reason.LINK_DAMAGED),  # A digit is left over.
        ("700", Reason.PUZZLE_LENGTH),
        ("01114T0", Reason.LINK_DAMAGED),  # A line starts from no position.
        ("02014T014T0", Reason.LINK_DAMAGED),  # The same move twice.
        ("0101R30", Reason.HOLE_COVERED),
        ("00110", Reason.LINK_DAMAGED),  # A note on no position.
        ("0010z", Reason.LINK_DAMAGED),  # No such judgement.
        ("00108", Reason.NOT_A_JUDGEMENT),
        ("00102144", Reason.ARROW_TO_ITSELF),
        ("001011zzzzzU", Reason.LINK_DAMAGED),  # No such character.
        ("0zzzzU", Reason.LINK_DAMAGED),  # Millions of lines are promised.
    ],
)
def test_a_right_checksum_does_not_excuse_the_content(digits, reason):
    body = UP_TO_STUDY + digits
    assert reason_for(f"#{body}{_checksum(body)}") is reason


def test_a_link_too_long_to_paste_is_not_written():
    builder = wide_builder(8)
    *paths, last = builder.build().paths()
    for path in paths:
        builder.set_note(path, Note("x" * MAX_COMMENT_LENGTH))
    study = builder.build()
    assert read_study(f"https://example.org/{write_study_link(study)}") == study
    with pytest.raises(Refusal, match="over 64 KiB"):
        write_study_link(study.with_note(last, Note("x" * 1000)))
