"""Format 2: the `board`, `rules` and `turn` lines."""

import re
import textwrap
from itertools import combinations, permutations
from random import Random

import pytest

from core.samples import NAMES, RECORD, VARIANT_RECORD, random_variant
from force_core import Board, Game, Reason, Refusal, Variant, read_record, write_link, write_record
from force_core.formats.record import MAX_BYTES
from force_core.rules.board import CLASSIC_BOARD

ROWS = "MPMXSM/MEPPEP/ESPMEM/XXEPSE/PEMPSX"
BOARD, RULES = f"board {ROWS}", "rules pegs 6 stretch 20 24"
PLAY = VARIANT_RECORD[VARIANT_RECORD.index("pegs a5") :]
SETUP = PLAY.partition("moves")[0]
TYPED = f"force 2\n{BOARD}\n{RULES}\nturn 1\n{PLAY}"
GAME = read_record(TYPED)
EMPTY = Game.of(Variant(Board(ROWS), 6, (20, 24)))


def replacing(old, new):
    return lambda text: text.replace(old, new)


def in_french(text):
    words = {"board": "plateau", "rules": "règles", "stretch": "étirement", "turn": "trait"}
    return re.sub("|".join(words), lambda word: words[word[0]], text).replace("pegs", "chevilles")


# In an order in which any two can be applied one after the other.
HABITS = {
    "rules the other way": replacing("pegs 6 stretch 20 24", "stretch 20 24 pegs 6"),
    "rules on two lines": lambda text: re.sub(r"(?<=\d) (?=pegs|stretch)", "\nrules ", text),
    "said twice": replacing("force 2", f"force 2\n{BOARD}\nrules pegs 6"),
    "a slash between limits": replacing("20 24", "20/24"),
    "wrapped inside a rank": replacing("/MEPPEP", "/MEP\nPEP"),
    "stars": replacing("X", "*"),
    "escaped stars": replacing("X", "\\*"),
    "colons": lambda text: re.sub("(board|rules|pegs|stretch|turn)", r"\1 :", text),
    "French": in_french,
    "commas": lambda text: re.sub(" (?!:)", ", ", text),
    "semicolons": lambda text: re.sub(" (?!:)", ";", text),
    "comments": replacing("\n", " # so far\n"),
    "surrounding_text": lambda text: f"Board games, turn 12\n{text}\nYour turn!\nRules are rules",
    "fence": lambda text: f"```\n{text}\n```",
    "quoted mail": lambda text: "> " + text.replace("\n", "\n> "),
    "blank lines": replacing("\n", "\n\n"),
    "lower case": str.lower,
    "upper case": str.upper,
    "tabs": replacing(" ", "\t"),
    "zero-width characters": "\u200b".join,
    "CRLF": replacing("\n", "\r\n"),
}


def outcome_of(typed):
    try:
        return read_record(typed)
    except Refusal as refusal:
        return refusal


def refusal_of(typed):
    refusal = outcome_of(typed)
    assert isinstance(refusal, Refusal)
    return refusal


def test_the_lines_give_the_variant_and_are_written_back():
    assert GAME.variant == Variant(Board(ROWS), 6, (20, 24), composed_turn=1)
    assert write_record(GAME) == TYPED


def test_habits_of_typing_change_nothing_alone_or_in_pairs():
    assert [habit for habit in HABITS if HABITS[habit](TYPED) == TYPED] == []
    for habits in (*combinations(HABITS, 1), *combinations(HABITS, 2)):
        typed = TYPED
        for habit in habits:
            typed = HABITS[habit](typed)
        assert outcome_of(typed) == GAME, habits


@pytest.mark.parametrize(
    "board",
    [
        *(BOARD.replace("/", gap) for gap in (" ", "\n", ", ", " / ", "/\n", "\n/", "|", ";")),
        "board:\n" + "\n".join(map(" ".join, ROWS.split("/"))),
        "board\n" + "\n".join(map(",".join, ROWS.split("/"))),
        f"board /{ROWS}/",
        f'board "{ROWS}"',
        f"board {ROWS[:17]}=\n{ROWS[17:]}",
        f"board {ROWS[:-1]}\n{ROWS[-1]}",
    ],
)
@pytest.mark.parametrize("after", ["", "\nThanks, Ada"])
def test_ways_of_writing_a_board(board, after):
    assert read_record(f"force 2\n{RULES}\n{board}{after}") == EMPTY
    assert read_record(TYPED.replace(BOARD, board) + after) == GAME


def test_three_missing_holes_may_have_become_an_ellipsis():
    rows = "/".join(["MPE...SX"] * 5)
    game = read_record(f"force 2\nboard {rows}".replace("...", "\u2026"))
    assert game.variant.board.rows == rows


def test_the_lines_come_in_any_order_before_the_moves():
    for lines in permutations([BOARD, "rules pegs 6", "stretch 20 24", "turn 1", SETUP]):
        for gap in "\n ":
            assert read_record(gap.join(["force 2", *lines, PLAY.removeprefix(SETUP)])) == GAME


@pytest.mark.parametrize("pegs", ["pegs 1. a5", "1. pegs a5", "pegs #1 a5", "pegs (1) a5"])
def test_a_number_before_a_peg_is_no_rule(pegs):
    game = read_record(f"force 2\nrules stretch 20\n{pegs}")
    assert (game.variant, len(game.actions)) == (Variant(stretch=(20, 20)), 1)


@pytest.mark.parametrize("width", range(8, 80, 3))
def test_a_mail_may_wrap_it_anywhere(width):
    for game in GAME, EMPTY:
        lines = (textwrap.fill(line, width) for line in write_record(game).splitlines())
        assert read_record(textwrap.indent("\n".join(lines), "> ")) == game


def test_classic_values_spelt_out_are_written_as_format_1():
    lines = f"force 2\nboard {CLASSIC_BOARD.rows}\nrules pegs 12 stretch 24 24"
    for version in lines, "force 2":
        game = read_record(RECORD.replace("force 1", version))
        assert write_record(game) == RECORD
        assert write_link(game) == write_link(read_record(RECORD))


def test_any_variant_survives_writing_and_reading():
    random = Random(11)
    for _ in range(300):
        game = Game.of(random_variant(random))
        assert read_record(write_record(game)) == read_record(write_link(game)) == game


@pytest.mark.parametrize("name", [*NAMES, "turn 2", "Ada rules pegs 8", BOARD])
def test_a_name_is_no_setting(name):
    assert read_record(write_record(GAME.named(name, name))) == GAME.named(name, name)


def test_format_1_keeps_its_names_and_titles():
    assert write_record(Game().named("turn 2", "")) == "force 1\nplayer1 turn 2\n"
    assert read_record(f"Turn 2\nForce 1, turn 2\n{RECORD}Turn 5") == read_record(RECORD)
    titled = f"Board meets at 5\n***** ***** *****\n{RECORD}Board ....."
    assert read_record(titled.replace(" 18", " 18 # stretch 23")) == read_record(RECORD)


@pytest.mark.parametrize(
    ("lines", "line", "message"),
    [
        ("board MPES/MPES/MPES/MPES/MPES", 2, "5 to 8 files and ranks: this one is 4 by 5"),
        (f"{BOARD}/{ROWS}", 2, "5 to 8 files and ranks: this one is 6 by 10"),
        ("board " + "/".join(["MPESXTMPE"] * 5), 2, "this one is 9 by 5"),
        ("board", 2, "5 to 8 files and ranks"),
        (BOARD.replace("ESPMEM", "ESPME"), 2, "rank 3 does not have 6"),
        (BOARD.replace("/", "\n") + "\nPEMQSX", 7, "PEMQSX: Q is no symbol"),
        (f"{BOARD}\nrules pegs 7", 3, "even, from 4 to 16"),
        ("rules pegs 18", 2, "even, from 4 to 16"),
        ("rules pegs six", 2, "even, from 4 to 16"),
        ("rules pegs -4", 2, "even, from 4 to 16"),
        ("rules pegs " + "8" * 9000, 2, "even, from 4 to 16"),
        (f"rules pegs 16\n{BOARD}", 2, "16 pegs need at least 32 holes: this board has 30"),
        ("board " + "/".join(["MPE.S"] * 5), 2, "this board has 20: add rules pegs 10"),
        ("board " + "/".join(["M...."] * 5), 2, "4 pegs need at least 8 holes"),
        (f"{BOARD}\nrules pegs 6\nrules stretch 8", 4, "from 9 to 32"),
        ("rules stretch 24 33", 2, "from 11 to 32"),
        ("rules stretch 24.5", 2, "from 11 to 32"),
        ("rules stretch 20 21 22", 2, "from 11 to 32"),
        ("rules pegs 8 stretch", 2, "from 11 to 32"),
        ("rules", 2, "as in rules pegs 8 stretch 20"),
        ("rules\npegs d4", 2, "as in rules pegs 8 stretch 20"),
        ("rules pegs 8 strech 20", 2, "strech"),
        (f"{BOARD}\nrulez pegs 8", 3, "rulez: R is no symbol"),
        ("rules pegs 8\nstrech 20", 3, "strech"),
        (f"rules pegs 8\nbord {ROWS}", 3, "bord"),
        ("rules pegs 8\nrules pegs 10", 3, "line 2 already says otherwise"),
        (f"{BOARD}\nboard {ROWS[::-1]}", 3, "line 2 already says otherwise"),
        (f"{BOARD}\nturn 3", 3, "must be 1 or 2"),
        ("turn 0", 2, "must be 1 or 2"),
        ("turn", 2, "must be 1 or 2"),
        (f"{BOARD}\n{RULES}\npegs a1 g1", 4, "no such hole as g1"),
        (f"{BOARD}\n{RULES}\n{PLAY.replace('+1 12', '+1 23')}", 5, "from 1 to 22"),
        (f"{BOARD}\nrules pegs 6 stretch 24 9\n{PLAY}", 7, "stretches to 9 at most"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_names_the_line_and_the_limit(lines, line, message):
    refusal = refusal_of(f"force 2\n{lines}")
    assert refusal.line == line
    assert message in str(refusal)
    assert len(str(refusal)) < 250


@pytest.mark.parametrize("setting", [BOARD, RULES, "stretch 20 24", "turn 1"])
def test_no_setting_is_skipped_in_silence(setting):
    classic = RECORD.replace("force 1", "force 2")
    for typed, reason, line in [
        (RECORD.replace("pegs", f"{setting}\npegs"), Reason.NEEDS_FORMAT_2, 2),
        (f"{RECORD}Bye\n{setting}", Reason.NEEDS_FORMAT_2, 9),
        (f"{setting}\n{classic}", Reason.SETTING_MISPLACED, 1),
        (f"```\n{classic}```\n{setting}", Reason.SETTING_MISPLACED, 10),
        (f"{TYPED.replace(setting, '')}{setting}", Reason.SETTING_MISPLACED, 11),
        (f"{classic.strip()} {setting}", Reason.SETTING_MISPLACED, 7),
        (f"force 2\nplayer1 Ada {setting}", Reason.JOINED_TO_NAME, 2),
    ]:
        refusal = refusal_of(typed)
        assert (refusal.reason, refusal.line) == (reason, line), typed


def test_a_setting_that_a_comment_has_swallowed_is_noticed():
    refusal = refusal_of(f"force 2\nrules pegs 6 # for Bo {BOARD}")
    assert (refusal.reason, refusal.line) == (Reason.SETTING_MISPLACED, 2)


def test_the_same_actions_on_another_board_are_another_game():
    assert refusal_of(f"force 2\n{BOARD}\nforce 2\n{RULES}").reason is Reason.SECOND_RECORD
    assert refusal_of(f"{write_link(EMPTY)} {write_link(Game())}").reason is Reason.SEVERAL_GAMES


COMPOSED = f"force 2\n{BOARD}\nrules pegs 4 stretch 9\nturn 2\npegs b2 e2 b4 e4\n"
FREE_BANDS = "band 3 15\nband 4 14\nband 20 9\nband 18 11\n"
HELD_BANDS = FREE_BANDS.replace("3 15", "3 b4+3 15").replace("4 14", "4 e4- 14")


def test_a_composed_band_may_be_free_or_over_the_limit():
    position = read_record(COMPOSED + HELD_BANDS).position
    assert (position.turn, position.phase) == (2, "play")
    assert position.bands[0].length > 9
    assert position.bands[2].is_free


def test_a_composed_position_that_is_already_won_is_a_finished_game():
    won = COMPOSED + FREE_BANDS.replace("4 14", "4 e4- 14")
    assert read_record(won).position.outcome.winner == 2
    assert refusal_of(f"{won}moves e4-b1").reason is Reason.GAME_OVER


@pytest.mark.parametrize(
    ("typed", "line", "message"),
    [
        (COMPOSED, 4, "needs all 4 pegs and all four bands"),
        (COMPOSED + HELD_BANDS.replace("band 18 11", ""), 4, "needs all 4 pegs and all four"),
        (COMPOSED + HELD_BANDS.replace("20 9", "19 10"), 8, "through the peg in b2"),
        (COMPOSED.replace(" e2", "") + HELD_BANDS, 6, "all 4 pegs must be placed"),
        (COMPOSED.replace(" e2", " e2 a1") + HELD_BANDS, 5, "all 4 pegs are already placed"),
        (COMPOSED + HELD_BANDS.replace("+3", "+99"), 6, "stretches to 100 at most"),
    ],
)
def test_a_composed_position_must_stand(typed, line, message):
    refusal = refusal_of(typed)
    assert refusal.line == line
    assert message in str(refusal)


@pytest.mark.parametrize("lead", ["", "board ", "rules ", "rules pegs", "rules stretch 9", "turn"])
@pytest.mark.parametrize("filler", [" ", "M", "MPESX/", ". ", "1 ", ":", "stretch 20 "])
def test_a_long_run_of_one_thing_is_read_through(lead, filler):
    """A pattern that backtracks over the run would keep this test going for minutes."""
    run = filler * ((MAX_BYTES - 50) // len(filler))
    assert len(str(refusal_of(f"force 2\n{lead}{run}\npegs z9"))) < 300
