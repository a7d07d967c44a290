"""A study's text, kept up to date one note at a time."""

import random

import pytest

from core.samples import RECORD
from core.studies import SETUPS, random_note, random_study, wide_builder
from force_core import Note, Reason, Refusal, Study, read_record, write_study
from force_core.formats.record import WrittenStudy
from force_core.rules.study import MAX_COMMENT_LENGTH

GAME = read_record(RECORD)
PLAIN = [Study.of(game) for game in (GAME, GAME.named("turn 2", ""), *SETUPS)]


@pytest.mark.parametrize("seed", range(40))
def test_each_note_gives_the_text_of_a_full_write(seed):
    chance = random.Random(seed)
    study = PLAIN[seed] if seed < len(PLAIN) else random_study(seed)
    written, paths = WrittenStudy.of(study), list(study.paths())
    holes = study.setup.variant.board.holes
    edits = [(path, random_note(chance, holes, bool(path))) for path in chance.choices(paths, k=9)]
    edits += [(path, Note(chance.choice(["", " "]))) for path in paths]
    for path, note in edits:
        study, written = study.with_note(path, note), written.with_note(path, note)
        assert (written.study, written.text) == (study, write_study(study))


def test_the_first_note_changes_the_format_and_clearing_it_changes_it_back():
    plain = WrittenStudy.of(Study.of(GAME))
    noted = plain.with_note((), Note("Hello"))
    assert noted.text == RECORD.replace("force 1", "force 2").replace("moves", "moves {Hello}")
    assert noted.with_note((), Note()).text == plain.text == RECORD


def test_a_note_that_makes_it_too_large_is_refused_and_leaves_no_trace():
    written = WrittenStudy.of(wide_builder(5).build())
    _, first, second, third, *_ = written.study.paths()
    long = Note("\u597d" * MAX_COMMENT_LENGTH)
    written = written.with_note(first, long).with_note(second, long)
    with pytest.raises(Refusal) as caught:
        written.with_note(third, long)
    assert caught.value.reason is Reason.STUDY_TOO_LARGE
    later = written.with_note((), Note("Still here."))
    assert later.text == write_study(written.study.with_note((), Note("Still here.")))
