"""The reader of saves, which takes only what a release wrote."""

import random
from contextlib import suppress

import pytest

from core.samples import NAMES, RECORD, VARIANT_RECORD, vectors
from core.studies import AWKWARD_TEXT, COMPOSED, SMALL, nested_paths, random_study, wide_builder
from force_core import Game, Reason, Refusal, Study, read_record, write_record, write_study
from force_core.formats.record import (
    read_written_record,
    read_written_study,
    written_names,
    written_play,
)
from force_core.rules.study import MAX_MOVES

MARKER = "# names as typed\n"
STUDY = f"{SMALL}moves {{Start.}} a5-f5! {{Why? [%arrow f3-a4] [%ring d4]}} f3-a4 (d4-b5) d4-b5\n"


def hostile_names(chance):
    words = [*AWKWARD_TEXT, *NAMES, "player2 ", "board MPESX/PESXT/ESXTM", ": "]
    return ["".join(chance.choices(words, k=chance.randrange(4))) for _ in range(2)]


def refusal_of(text):
    with pytest.raises(Refusal) as caught:
        read_written_study(text)
    return caught.value


@pytest.mark.parametrize("seed", range(100))
def test_a_study_survives_whatever_its_names_and_comments(seed):
    study = random_study(seed).named(*hostile_names(random.Random(seed)))
    text = write_study(study)
    assert read_written_study(text) == study
    assert read_written_record(text) == study.main_line
    assert written_names(text) == study.setup.names
    assert written_play(text) == written_play(write_study(study.named("", "")))


@pytest.mark.parametrize("record", [RECORD, VARIANT_RECORD, COMPOSED])
def test_a_game_survives_at_every_length_with_or_without_the_marker(record):
    whole, chance = read_record(record), random.Random(1977)
    for count in range(len(whole.actions) + 1):
        game = whole.up_to(count).named(*hostile_names(chance))
        text = write_record(game)
        unmarked = text.replace(f"\n{MARKER}", "\n")  # As the first release wrote it.
        assert read_written_record(text) == read_written_record(unmarked) == game
        assert read_written_record(text).positions == game.positions


def test_whole_games_are_read():
    for vector in vectors("games")[:10]:
        game = read_record(vector["record"])
        assert read_written_record(write_record(game)) == game


def test_the_largest_study_and_a_deep_one_are_read():
    deep = wide_builder(0)
    nested_paths(deep, 5)
    for study in (wide_builder(MAX_MOVES).build(), deep.build()):
        assert read_written_study(write_study(study)) == study


def test_a_name_may_be_the_marker():
    text = f"force 1\nplayer2 {MARKER}"
    assert read_written_record(text) == Game().named("", MARKER)
    assert (written_names(text), written_play(text)) == (("", MARKER.strip()), "")


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("force 2", "Hello\nforce 2"),
        ("force 2", "FORCE 2"),
        ("force 2", "force 1"),
        ("force 2", "force 02"),
        ("force 2\n", ""),
        ("force 2", "force 2\nplayer1  Ada"),
        ("force 2", "force 2\nplayer1 "),
        ("force 2", "force 2\nplayer1 A\rB"),
        ("force 2", "force 2\nplayer2 Bo\nplayer1 Ada"),
        ("\n", "\r\n"),
        ("\n", "\n\n"),
        ("stretch 24", "stretch 24 24"),
        ("stretch 24", "stretch " + "9" * 5000),
        ("pegs a5", "chevilles a5"),
        ("pegs a5", "puzzle 0\npegs a5"),
        ("pegs a5", "pegs z9"),
        ("5 d4+1 12", "12 d4-1 5"),
        ("a5-f5!", "1. a5-f5!"),
        ("a5-f5!", "a5\u2013f5!"),
        ("a5-f5!", "a5-f5!!!"),
        ("{Start.}", "{Start.} {Again.}"),
        ("{Start.}", "{ Start.}"),
        ("{Start.}", "{St\\art.}"),
        ("{Start.}", "{Start."),
        ("{Start.}", "{}"),
        ("[%ring d4]", "[%ring d4 e5]"),
        ("(d4-b5)", "(d4-b5"),
        ("(d4-b5)", "d4-b5)"),
        ("(d4-b5)", "(f3-a4)"),
        ("(d4-b5)", "()"),
        ("d4-b5\n", "d4-b5"),
        ("d4-b5\n", "d4-b5 # Good.\n"),
        ("d4-b5\n", "d4-b5\nBye\n"),
        ("d4-b5\n", f"d4-b5\n{MARKER}{MARKER}"),
        ("d4-b5\n", f"d4-b5\n{RECORD}"),
    ],
)
def test_any_other_spelling_is_refused(written, typed):
    assert write_study(read_written_study(STUDY)) == STUDY
    assert written in STUDY
    refusal_of(STUDY.replace(written, typed))


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", Reason.NO_VERSION_LINE),
        ("force 4\nanything\n", Reason.LATER_RECORD_VERSION),
        ("force 1\npegs d4 d4\n", Reason.HOLE_TAKEN),
        ("force 1\npegs d4\nmoves d4-e5\n", Reason.PEG_EXPECTED),
        ("force 2\nmoves {Soon.}\n", Reason.NOTE_BEFORE_PLAY),
        (f"{SMALL}moves a5-f5 a5-f5\n", Reason.NO_PEG),
    ],
)
def test_a_refusal_says_why(text, reason):
    assert refusal_of(text).reason is reason


def test_damage_is_refused_unless_it_spells_another_record():
    chance, refused = random.Random(1977), 0
    for seed in range(60):
        whole = write_study(random_study(seed))
        for _ in range(10):
            at = chance.randrange(len(whole))
            added = chance.choice(["", *AWKWARD_TEXT, *"0129+-ad"])
            text = whole[:at] + added + whole[at + chance.choice([0, 1, 1, 7, len(whole)]) :]
            names, play, refused = written_names(text), written_play(text), refused + 1
            with suppress(Refusal):
                study = read_written_study(text)
                refused -= 1
                assert (study.setup.names, written_play(write_study(study))) == (names, play)
    assert refused > 400


def test_the_play_is_the_record_without_its_version_and_names():
    game = read_record(RECORD).named("h6-g8", "Bo")
    assert write_record(game).endswith(MARKER)
    assert written_play(write_study(Study.of(game))) == RECORD.removeprefix("force 1\n")
    assert (written_names(""), written_play("")) == (("", ""), "")
