"""Comments, variations, judgements and the puzzle line, in a record."""

import pytest

from core.samples import RECORD, VARIANT_RECORD
from core.studies import AWKWARD_TEXT, CLASSIC, SMALL, random_study, wide_builder
from force_core import (
    Note,
    Reason,
    Refusal,
    Study,
    parse_action,
    read_record,
    read_study,
    write_link,
    write_record,
    write_study,
    write_study_link,
)
from force_core.formats.board_link import find_boards
from force_core.formats.message import find_games
from force_core.formats.record import MAX_BYTES, read_written_study
from force_core.rules import study as rules
from force_core.rules.study import MAX_COMMENT_LENGTH

MOVES = (
    "{A small board.} a5-f5! {Why this? [%arrow f3-a4] [%ring d4]} f3-a4 (d4-b5?! {Slower.}) d4-b5"
)
TEXT = f"{SMALL}moves {MOVES}\n"
STUDY = read_study(TEXT)
A, B, C = map(parse_action, ("a5-f5", "f3-a4", "d4-b5"))
MOVES_LINE = 9


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        read_study(text)
    return caught.value


def test_the_example_says_what_it_should():
    assert {path: node.note for path, node in STUDY.nodes.items()} == {
        (): Note("A small board."),
        (A,): Note("Why this?", "!", (B,), ((4, 4),)),
        (A, B): Note(),
        (A, C): Note("Slower.", "?!"),
        (A, B, C): Note(),
    }
    assert read_record(TEXT).actions[-3:] == (A, B, C)
    assert write_study(STUDY) == TEXT


@pytest.mark.parametrize("record", [RECORD, VARIANT_RECORD, "force 1\npegs d4\n"])
def test_a_plain_study_is_written_as_its_game(record):
    game = read_record(record)
    assert read_study(record) == Study.of(game)
    assert write_study(Study.of(game)) == write_record(game)
    assert write_study_link(Study.of(game)) == write_link(game)


@pytest.mark.parametrize("seed", range(40))
def test_any_study_survives_its_record(seed):
    study = random_study(seed)
    text = write_study(study)
    assert read_written_study(text) == study
    assert read_study(text.encode()) == study


def test_each_awkward_text_survives_in_a_quoted_mail():
    comment = "".join(f"<{text}>" for text in AWKWARD_TEXT)
    study = STUDY.with_note((A, C), Note(comment))
    lines = ["Hello {you,", "```", *write_study(study).split("\n"), "```", "Bye :-{"]
    mail = "".join(f"> {line}\r\n" for line in lines)
    assert read_study(mail.encode("utf-16")) == study
    assert find_boards(mail) == []


@pytest.mark.parametrize(
    ("typed", "comment"),
    [
        ("A\u00a0\u2013\u200b B\t\uff01\u2026", "A\u00a0\u2013\u200b B\t\uff01\u2026"),
        ("#1 a5-f5, (see) 2. # not skipped", "#1 a5-f5, (see) 2. # not skipped"),
        ("a\r\n\r\n  > b\n```\nforce 1\nplayer1 X", "a\n\n  > b\n```\nforce 1\nplayer1 X"),
        ("#g100PdutAz0 or #g1abcdefghijklmnop", "#g100PdutAz0 or #g1abcdefghijklmnop"),
        (r"\{\}\\ \[%ring d4] a\nb\t\u00e9", "{}\\ [%ring d4] a\nb\té"),
        (r"C:\games \u12 [%clk 0:01]", r"C:\games \u12 [%clk 0:01]"),
        ("one [%ring d4] two", "one two"),
    ],
)
def test_a_comment_keeps_what_was_typed(typed, comment):
    study = read_study(f"{SMALL}moves a5-f5 {{{typed}}} f3-a4")
    assert study.nodes[(A,)].note.comment == comment
    assert study.end_of_line(()) == (A, B)


def test_a_quoted_comment_loses_only_the_margin():
    text = f"{SMALL}moves {{a\n> b\n\n  c}}"
    quoted = "".join(f"> > {line}\n" for line in text.split("\n"))
    assert read_study(quoted).nodes[()].note.comment == "a\n> b\n\n  c"


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("moves a5-f5!{x}f3-a4(d4-b5?!{y})d4-b5", "a5-f5! {x} f3-a4 (d4-b5?! {y}) d4-b5"),
        ("{x} 1. A5\u2013F5\u00a0!\n2. f3-a4 (2... d4-b5\u2049)", "{x} a5-f5! f3-a4 (d4-b5!?)"),
        ("moves #1 a5-f5! {x} #2 f3-a4\n#1 a5-f5?", "a5-f5! {x} f3-a4"),
        ("moves a5-f5 f3-a4\n(\nd4-b5\n)\nd4-b5", "a5-f5 f3-a4 (d4-b5) d4-b5"),
        ("moves a5-f5 f3-a4 {a} ({b} d4-b5 {c}) {d}", "a5-f5 f3-a4 {a d} (d4-b5 {b c})"),
        ("moves a5-f5 # no { comment\nf3-a4 {x} # nor } this", "a5-f5 f3-a4 {x}"),
        ("moves a5-f5 \uff5b好\uff5d f3-a4\uff01", "a5-f5 {好} f3-a4!"),
        ("moves {[%RING D4, e5][%arrow a1 \u2013 b2]}", "{[%arrow a1-b2] [%ring d4] [%ring e5]}"),
        ("moves a5-f5!\nYour turn", "a5-f5!"),
        ("moves a5-f5 {x}\nYour turn\n;)", "a5-f5 {x}"),
        ("moves a5-f5!\n;)", "a5-f5!"),
        ("moves a5-f5!\nPuzzle time!", "a5-f5!"),
    ],
)
def test_reading_is_lenient(typed, tidy):
    assert write_study(read_study(SMALL + typed)) == f"{SMALL}moves {tidy}\n"


def test_comments_in_the_setup_are_on_the_start():
    text = SMALL.replace("\nboard", " \n{a}\nboard").replace("\nrules", " {b}\nrules")
    assert read_study(text.replace("\nband 5", " {c}\nband 5")).nodes[()].note == Note("a b c")


def test_a_brace_in_a_name_is_no_comment():
    study = read_study(TEXT.replace("board", "player1 {Ada\nplayer2 {Bo}\nboard", 1))
    assert study == STUDY.named("{Ada", "{Bo}")


@pytest.mark.parametrize(
    "text",
    [
        TEXT.replace("pegs a5", "puzzle 2\npegs a5"),
        TEXT.replace("board", "Problème : 2\nboard", 1),
        f"Puzzle 3\n{TEXT}PUZZLE 2\nGood luck",
        f"{TEXT.strip()} puzzle 2",
    ],
)
def test_the_puzzle_line_may_stand_anywhere(text):
    assert write_study(read_study(text)) == TEXT.replace("pegs a5", "puzzle 2\npegs a5")


@pytest.mark.parametrize(
    ("typed", "reason", "later", "item"),
    [
        ("a5-f5 {a\n\nb} f3-a4\n(a1-b1)", Reason.NO_PEG, 3, "a1-b1"),
        ("a5-f5 f3-a4 (d4-b5\n(d4-x))", Reason.NOT_A_MOVE, 1, "d4-x))"),
        ("a5-f5 {oops\nf3-a4", Reason.COMMENT_NOT_CLOSED, 0, "{oops f3-a4"),
        ("a5-f5 {oops f3-a4 {next}", Reason.COMMENT_NOT_CLOSED, 0, "{oops f3-a4"),
        ("a5-f5 f3-a4\n(d4-b5\n{x}", Reason.VARIATION_NOT_CLOSED, 1, "(d4-b5"),
        ("a5-f5)", Reason.NOTHING_TO_CLOSE, 0, ")"),
        ("a5-f5 {x}}", Reason.NOTHING_TO_CLOSE, 0, "}"),
        ("(a5-f5)", Reason.VARIATION_MISPLACED, 0, "("),
        ("a5-f5 ({x})", Reason.VARIATION_MISPLACED, 0, ")"),
        ("a5-f5 (a5-f5 f3-a4)", Reason.VARIATION_REPEATED, 0, "a5-f5"),
        ("a5-f5!!!", Reason.NOT_A_JUDGEMENT, 0, "!!!"),
        ("a5-f5 {x}!", Reason.NOT_A_JUDGEMENT, 0, "!"),
        ("{x\n[%ring]}", Reason.NOT_A_MARK, 1, "[%ring]"),
        ("{[%arrow a1-b1}", Reason.NOT_A_MARK, 0, "[%arrow a1-b1"),
        ("{[%ring z9]}", Reason.NO_SUCH_HOLE, 0, "[%ring z9]"),
        ("{[%ring h8]}", Reason.NO_SUCH_HOLE, 0, "{[%ring h8]}"),
        ("{[%arrow a1-a1]}", Reason.ARROW_TO_ITSELF, 0, "{[%arrow a1-a1]}"),
        ("a5-f5\nWell played\n{x}", Reason.UNKNOWN_LINE, 1, "Well"),
        ("a5-f5\nOr else\n(f3-a4!)", Reason.OUTSIDE_RECORD, 2, "f3-a4"),
        ("a5-f5 #2 f3-a4!", Reason.OUTSIDE_RECORD, 0, "f3-a4"),
        ("a5-f5!\nband 1 22", Reason.NO_BANDS_LEFT, 1, "band 1 22"),
        ("\npuzzle 0", Reason.PUZZLE_LENGTH, 1, "puzzle 0"),
        ("\npuzzle 7", Reason.PUZZLE_LENGTH, 1, "puzzle 7"),
        ("\npuzzle two", Reason.PUZZLE_LENGTH, 1, "puzzle two"),
        ("\npuzzle 1\npuzzle 2", Reason.SET_TWICE, 2, "puzzle 2"),
        ("\n```\npuzzle 1", Reason.OUTSIDE_RECORD, 2, "puzzle 1"),
    ],
)
def test_a_refusal_gives_the_line_the_item_and_the_rule(typed, reason, later, item):
    refusal = refusal_of(f"{SMALL}moves {typed}")
    assert (refusal.reason, refusal.line, refusal.text) == (reason, MOVES_LINE + later, item)


@pytest.mark.parametrize("typed", ["!", " {x}", "\n{A comment.}", " (d8-c4)", "\npuzzle 2"])
def test_format_1_refuses_a_study_and_drops_nothing(typed):
    assert refusal_of(f"{CLASSIC}moves h6-g8{typed}").reason is Reason.STUDY_NOT_READ


def test_notes_and_claims_need_a_whole_setup():
    assert refusal_of("force 2\npegs d4 {x}").reason is Reason.NOTE_BEFORE_PLAY
    assert str(refusal_of("force 2\npuzzle 1\npegs d4")).startswith("line 2: puzzle 1: a puzzle")


def test_a_study_and_its_main_line_are_one_game():
    link = write_link(STUDY.main_line.named("Ada", ""))
    for message in f"{link}\n{TEXT}", f"{TEXT}\n{link}":
        assert [found.study for found in find_games(message)] == [STUDY.named("Ada", "")]


def test_two_studies_of_one_game_are_two():
    assert refusal_of(TEXT + TEXT.replace("Slower", "Quicker")).reason is Reason.SECOND_RECORD


def test_what_is_written_can_be_read_to_the_last_byte():
    builder = wide_builder(9)
    *full, last = builder.build().paths()
    for path in full[:8]:
        builder.set_note(path, Note("é" * (MAX_COMMENT_LENGTH // 2)))
    builder.set_note(last, Note("x"))
    study = builder.build()
    room = MAX_BYTES - len(write_study(study).encode())
    fullest = study.with_note(last, Note("x" * (room + 1)))
    assert read_study(write_study(fullest).encode()) == fullest
    with pytest.raises(Refusal, match="over 64 KiB"):
        write_study(study.with_note(last, Note("x" * (room + 2))))


def test_a_record_past_a_limit_is_refused_where_it_passes_it(monkeypatch):
    half = "x" * (MAX_COMMENT_LENGTH // 2)
    too_long = refusal_of(f"{SMALL}moves {{{half}}}\n{{{half}}}")
    monkeypatch.setattr(rules, "MAX_NESTING", 0)
    too_deep = refusal_of(TEXT)
    monkeypatch.setattr(rules, "MAX_MOVES", 1)
    too_many = refusal_of(TEXT)
    assert (too_long.reason, too_long.line) == (Reason.COMMENT_TOO_LONG, MOVES_LINE + 1)
    assert (too_deep.reason, too_deep.text) == (Reason.NESTED_TOO_DEEP, "d4-b5")
    assert (too_many.reason, too_many.text) == (Reason.TOO_MANY_MOVES, "f3-a4")


@pytest.mark.parametrize("lead", ["a5-f5 ", "a5-f5 (", "{", "{[%arrow a1"])
@pytest.mark.parametrize("filler", ["(", ") ", "{", "!", " ", "\\", "[%", "1"])
def test_a_long_run_of_one_thing_is_read_through(lead, filler):
    """Reading that backtracks or recurses would take minutes, or overflow the stack."""
    text = f"{SMALL}moves {lead}{filler * MAX_BYTES}"[: MAX_BYTES - 4]
    assert len(str(refusal_of(f"{text}}} z9"))) < 300
