import re
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.samples import NAMES, RECORD, SETUP
from force_core import Game, Reason, Refusal, parse_action, read_record, write_record
from force_core.formats.record import MAX_BYTES

GAME = read_record(RECORD)


def replacing(old, new):
    return lambda text: text.replace(old, new)


# In an order in which any two can be applied one after the other.
HABITS = {
    "route from its other end": replacing("25 c3+ g6- f7+ e4- g6- 16", "16 g6+ e4+ f7- g6+ c3- 25"),
    "move numbers": replacing("h6-g8 d8-c4 c3-d1 ", "1. h6-g8 1... d8-c4 2.c3-d1 2\u2026 "),
    "spaces round the dash": replacing("e4-b4", "e4 - b4"),
    "move broken at its dash": replacing("c3-d1", "c3-\nd1"),
    "wrapped lines": lambda text: text.replace(" g3 ", "\n  g3 ").replace("+ g6", "+\ng6"),
    "repeated keywords": lambda text: text.replace(" b8", "\npegs b8").replace("g8 ", "g8\nmoves "),
    "colons": lambda text: re.sub("(pegs|band|moves)", r"\1:", text),
    "commas": lambda text: re.sub(r"(?<=[\d+]) (?=[a-h])", ", ", text),
    "semicolons": lambda text: re.sub(r"(?<=[\d+]) (?=[a-h])", ";", text),
    "comments": lambda text: "# force 2\n" + text.replace("\n", " # a1, pegs d4\n"),
    "title": lambda text: "Force 1977\nForce 2 players, game #3\nMoves to remember\n" + text,
    "fence": lambda text: f"Look:\n```force\n{text}```\nmoves like d4-e5 win!\nBye",
    "quoted mail": lambda text: "> " + text.replace("\n", "\n> "),
    "blank lines": replacing("\n", "\n \n\n"),
    "upper case": str.upper,
    "en dashes": replacing("-", "\u2013"),
    "minus signs": replacing("-", "\u2212"),
    "tabs": replacing(" ", "\t"),
    "no-break spaces": replacing(" ", "\u00a0\u202f"),
    "zero-width characters": "\u200b".join,
    "CRLF": replacing("\n", "\r\n"),
    "CR": replacing("\n", "\r"),
    "BOM": lambda text: "\ufeff" + text,
    "no last line break": str.rstrip,
}


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_habit_of_typing_changes_nothing(habit, encoding):
    typed = HABITS[habit](RECORD)
    assert typed != RECORD
    assert read_record(typed.encode(encoding)) == GAME


def test_two_habits_together_change_nothing():
    for first, second in combinations(HABITS, 2):
        assert read_record(HABITS[second](HABITS[first](RECORD))) == GAME, (first, second)


@pytest.mark.parametrize(
    "typed",
    [
        RECORD.replace("\n", " "),
        f"```{RECORD.strip()}``` your turn",
        f"~~~\n{RECORD}~~~",
        f"{RECORD}```\nonly the closing fence was copied",
        RECORD.replace("force 1\n", "force 1\n```text\n") + "```\nthanks",
        f"Force 1\n\n{RECORD}",
        f"Force 1\nAda against Bo\n{RECORD}",
        f"Player 1 wins\n{RECORD}",
        f"```\n{RECORD}```\nh6-g8 was a blunder\nPlayer 2 should win",
        "~~~ My game ~~~\n" + RECORD.replace("force 1\n", "force 1\n~~~\n") + "~~~",
        "My game\n~~~~~~~\n" + RECORD.replace("force 1\n", "force 1\n```\n") + "```",
        RECORD.replace("force 1", "force 1."),
        RECORD.replace("band 7", "band 0000000007"),
        RECORD.replace("\n", "\u2028"),
        f"{RECORD.strip()}.\n\x1a",
        RECORD.replace("band 7", "13. band 7").replace("d8+ d3+", "d8 + d3+"),
        RECORD.replace("e4+1", "\uff45\uff14\uff0b\uff11"),
    ],
)
def test_other_ways_of_pasting(typed):
    assert read_record(typed) == GAME


def test_windows_1252_is_the_fallback():
    typed = RECORD.replace("-", "\u2013") + "player2 Zoë\u2019s œuf"
    assert read_record(typed.encode("cp1252")) == GAME.named("", "Zoë\u2019s œuf")


def test_a_line_in_another_encoding_spares_the_rest():
    typed = RECORD.replace("-", "\u2013") + "player1 Zoë\n"
    assert read_record(typed.encode() + "player2 Léa".encode("cp1252")) == GAME.named("Zoë", "Léa")


@pytest.mark.parametrize(
    "typed",
    [
        f"player1 Ada\nPlayer 2: Bo\n{RECORD}",
        f"```\n{RECORD}```\nplayer1 Ada\nplayer2 Bo",
        f"player1 against player2\n{RECORD}player1 Ada\nplayer2 Bo",
    ],
)
def test_a_name_outside_the_record_is_kept_unless_the_record_has_its_own(typed):
    assert read_record(typed) == GAME.named("Ada", "Bo")


def test_grazes_may_be_left_out_and_are_written():
    pegs = "force 1\npegs c3 c4 c5 a2 a4 a7 b1 g1 g8 h2 h5 h7\n"
    game = read_record(f"{pegs}band 5 c5+ c3+ 20")
    assert write_record(game) == f"{pegs}band 5 c5+ c4+ c3+ 20\n"


@pytest.mark.parametrize("count", range(len(GAME.actions)))
def test_a_record_may_stop_after_any_action(count):
    assert read_record(write_record(GAME.up_to(count))) == GAME.up_to(count)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_kept_as_typed(name):
    gap = ": " if name.startswith(":") else "\t "  # The first colon belongs to the keyword.
    game = read_record(f"force 1\n PLAY\u200bER1{gap}{name} \u200b\nPlayer 2: {name}\npegs d4")
    assert game.names == (name, name)
    assert read_record(write_record(game).encode()) == game


@given(st.text(), st.text())
def test_any_name_survives_writing_and_reading(first, second):
    game = Game().named(first, second)
    assert read_record(write_record(game).encode()) == game


@pytest.mark.parametrize(
    ("typed", "reason", "line", "text"),
    [
        ("", Reason.NO_VERSION_LINE, 1, ""),
        ("\nForce 1977\n", Reason.NO_VERSION_LINE, 2, "Force 1977"),
        ("force 0", Reason.NO_VERSION_LINE, 1, "force 0"),
        ("pegs d4\nforce 1", Reason.NO_VERSION_LINE, 1, "pegs d4"),
        ("Title\r\n\r\nFORCE 4\r\nnew things", Reason.LATER_RECORD_VERSION, 3, "FORCE 4"),
        (RECORD + SETUP, Reason.SECOND_RECORD, 8, "force 1"),
        (f"```\n{SETUP}```\n```\n{RECORD}```", Reason.SECOND_RECORD, 10, "force 1"),
        (f"```\n{SETUP}```\nmoves h6-g8", Reason.AFTER_FENCE, 9, "moves h6-g8"),
        (f"```\n{SETUP}```\n1. h6-g8", Reason.AFTER_FENCE, 9, "1. h6-g8"),
        (f"```\n{SETUP}```\nmoves h6-g8 d8c4", Reason.AFTER_FENCE, 9, "moves h6-g8 d8c4"),
        (f"```\n{SETUP}```\nmoves 1. h6g8", Reason.AFTER_FENCE, 9, "moves 1. h6g8"),
        (f"```\n{SETUP}```\n1. h6-g8 2. d8-c9", Reason.AFTER_FENCE, 9, "1. h6-g8 2. d8-c9"),
        (f"```\n{SETUP}```\nband 7 d8 18", Reason.AFTER_FENCE, 9, "band 7 d8 18"),
        (f"moves h6-g8 d8c4\n{SETUP}", Reason.NO_VERSION_LINE, 1, "moves h6-g8 d8c4"),
        (f"force 1\npegs d4 e55\n{SETUP}", Reason.NO_SUCH_HOLE, 2, "e55"),
        ("force 1.0\npegs d4", Reason.NO_VERSION_LINE, 1, "force 1.0"),
        ("Force 1977\nforce v1\npegs d4", Reason.NO_VERSION_LINE, 2, "force v1"),
        ("force 1\nplayer1 A\nplayer1 B", Reason.NAMED_TWICE, 3, "player1 B"),
        ("force 1\nplayer3 C", Reason.UNKNOWN_LINE, 2, "player3"),
        ("force 1\nd4 e5", Reason.UNKNOWN_LINE, 2, "d4"),
        (SETUP + "mvoes h6-g8", Reason.UNKNOWN_LINE, 7, "mvoes"),
        ("force 1\npegs d4\n\ne5 4f", Reason.NOT_A_HOLE, 4, "4f"),
        ("force 1\npegs d4\0 e5", Reason.NOT_A_HOLE, 2, "d4\0"),
        ("force 1\npegs d\u0664", Reason.NOT_A_HOLE, 2, "d\u0664"),
        ("force 1\npegs d44", Reason.NO_SUCH_HOLE, 2, "d44"),
        ("force 1\npegs d4 d4\nnonsense", Reason.HOLE_TAKEN, 2, "d4"),
        (SETUP + "moves h6 g8", Reason.NOT_A_MOVE, 7, "h6"),
        (SETUP + "moves h6-g8-c4", Reason.NOT_A_MOVE, 7, "h6-g8-c4"),
        (SETUP + "moves h6-g8\n2. d8-", Reason.NOT_A_MOVE, 8, "d8-"),
        (SETUP + "moves h6-g8\n\nD8 \u2013 I9", Reason.NO_SUCH_HOLE, 9, "D8 - I9"),
        (SETUP + "h6-g8", Reason.AFTER_LAST_NOTCH, 7, "h6-g8"),
        (SETUP.replace("e4+1", "e4+ 1"), Reason.AFTER_LAST_NOTCH, 3, "1 g6+"),
        (SETUP.replace("e4+1", "e4"), Reason.NOT_A_CONTACT, 3, "e4"),
        ("force 1\nband 7 g3-18", Reason.NOTCH_MISSING, 2, "band 7 g3-18"),
        ("force 1\nband g3- 18", Reason.NOTCH_MISSING, 2, "band g3- 18"),
        ("force 1\nband", Reason.NOTCH_MISSING, 2, "band"),
    ],
)
def test_a_refusal_gives_its_reason_line_and_item(typed, reason, line, text):
    with pytest.raises(Refusal) as caught:
        read_record(typed)
    assert (caught.value.reason, caught.value.line, caught.value.text) == (reason, line, text)


@pytest.mark.parametrize(
    ("old", "reason"),
    [("band 7", Reason.NO_SUCH_NOTCH), ("e4+1", Reason.TOO_LONG), ("b8", Reason.NO_SUCH_HOLE)],
)
def test_a_huge_number_gets_a_short_refusal(old, reason):
    with pytest.raises(Refusal) as caught:
        read_record(SETUP.replace(old, old + "9" * 50_000))
    assert caught.value.reason is reason
    assert len(str(caught.value)) < 300


@pytest.mark.parametrize("lead", ["1.", "1)", "moves\n1.", "band 7 d8", "```\n```\nmoves 1"])
@pytest.mark.parametrize("filler", [" ", ". ", "1 "])
def test_a_long_run_of_one_thing_is_read_through(lead, filler):
    """A pattern that backtracks over the run would keep this test going for minutes."""
    outcome = outcome_of(f"force 1\n{lead}{filler * (64_000 // len(filler))}x")
    assert outcome == "force 1\n" if "```" in lead else outcome.startswith("line ")


def test_the_size_limit_is_counted_in_bytes():
    full = RECORD + "#" * (MAX_BYTES - len(RECORD))
    assert read_record(full) == read_record(full.encode()) == GAME
    for data in full + "#", full[:-1] + "é", full.encode("utf-16"):
        with pytest.raises(Refusal, match="too large: the limit is 64 KiB"):
            read_record(data)


def outcome_of(data):
    try:
        return write_record(read_record(data))
    except Refusal as refusal:
        return str(refusal)


@given(st.integers(0, len(RECORD)), st.integers(0, 5), st.binary(max_size=6))
def test_damaged_bytes_give_a_game_or_a_line(start, length, noise):
    data = RECORD.encode()
    assert outcome_of(data[:start] + noise + data[start + length :]).startswith(("force 1", "line"))


@given(st.binary())
def test_binary_is_refused(data):
    assert outcome_of(data).startswith("line ")


@pytest.mark.parametrize(
    ("typed", "action"),
    [
        (" D4\n", "d4"),
        ("pegs d4", "d4"),
        ("a1", "a1"),
        ("3... D4 \u2013 e5 # at last", "d4-e5"),
        ("move: d4-e5.", "d4-e5"),
        ("Band 7, D8+, e4\u22121, 18", "7 d8+ e4-1 18"),
        ("3 22", "3 22"),
    ],
)
def test_one_action_is_read_leniently(typed, action):
    assert str(parse_action(typed)) == action


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", Reason.NOT_AN_ACTION),
        ("hello", Reason.NOT_AN_ACTION),
        ("d4 e5", Reason.NOT_AN_ACTION),
        ("d4-", Reason.NOT_A_MOVE),
        ("a9", Reason.NO_SUCH_HOLE),
        ("7 d8+", Reason.NOTCH_MISSING),
    ],
)
def test_anything_but_one_action_is_refused(typed, reason):
    with pytest.raises(Refusal) as caught:
        parse_action(typed)
    assert (caught.value.reason, caught.value.line) == (reason, None)
