"""The tree of moves, and its notes."""

from dataclasses import replace

import pytest

from core.studies import SETUPS, nested_paths, random_study, wide_builder
from force_core import IllegalAction, Note, Reason, Study, parse_action
from force_core.rules import study as rules
from force_core.rules.study import MAX_COMMENT_LENGTH, MAX_PUZZLE_LENGTH, StudyBuilder

SETUP = SETUPS[1]
A, B, C = map(parse_action, ("a5-f5", "f3-a4", "d4-b5"))
GAME = SETUP.play_all((A, B, C))
PLAIN = Study.of(GAME)
BRANCHED = PLAIN.with_line(SETUP.play_all((A, C)))


def reason_of(change, *arguments, **keywords):
    with pytest.raises(IllegalAction) as caught:
        change(*arguments, **keywords)
    return caught.value.reason


@pytest.mark.parametrize("count", [0, 3, 10, 13])
def test_a_game_is_a_plain_study(count):
    game = GAME.named("Ada", "Bo").up_to(count)
    study = Study.of(game)
    assert study.is_plain
    assert (study.main_line, study.main_line.positions) == (game, game.positions)
    assert study.has_whole_setup == (count >= 10)


def test_a_line_that_leaves_the_tree_is_a_variation():
    assert list(BRANCHED.paths()) == [(), (A,), (A, B), (A, B, C), (A, C)]
    assert BRANCHED.main_line == GAME
    assert BRANCHED.game_to((A, C)).position == SETUP.play_all((A, C)).position
    assert [BRANCHED.nesting(path) for path in ((A, B, C), (A, C))] == [0, 1]
    assert [BRANCHED.start_of_variation(path) for path in ((A, B), (A, C))] == [None, (A, C)]
    assert not BRANCHED.is_plain
    assert (A, C) not in PLAIN.nodes


def test_a_line_that_is_there_already_changes_nothing():
    assert BRANCHED.with_line(SETUP.play_all((A, C))) == BRANCHED


def test_a_line_needs_the_same_setup():
    with pytest.raises(ValueError, match="another set-up"):
        PLAIN.with_line(SETUPS[2])


def test_promoting_swaps_the_lines_and_keeps_their_notes():
    study = BRANCHED.with_note((A, B), Note("Old."))
    promoted = study.promoted((A, C))
    assert promoted.end_of_line(()) == (A, C)
    assert promoted.nodes[A, B].note == Note("Old.")
    assert promoted.promoted((A, B, C)) == study == study.promoted((A, B))


def test_deleting_takes_all_that_follows():
    assert BRANCHED.without((A, C)) == PLAIN
    assert BRANCHED.without((A, B)) == Study.of(SETUP.play_all((A, C)))
    assert BRANCHED.without((A,)) == Study.of(SETUP)
    noted = BRANCHED.with_note((), Note("Hm."))
    assert noted.without(()) == Study.of(SETUP).with_note((), Note("Hm."))


def test_a_note_is_tidied():
    note = Note(" a  b\n", "!?", (A, B, A), (A.source, A.source))
    assert PLAIN.with_note((A,), note).nodes[(A,)].note == Note("a  b", "!?", (A, B), (A.source,))
    assert PLAIN.with_note((A,), Note(" \n")).is_plain


@pytest.mark.parametrize(
    ("path", "note", "reason"),
    [
        ((A,), Note("x" * (MAX_COMMENT_LENGTH + 1)), Reason.COMMENT_TOO_LONG),
        ((A,), Note(judgement="!!!"), Reason.NOT_A_JUDGEMENT),
        ((), Note(judgement="!"), Reason.NOT_A_JUDGEMENT),
        ((), Note(rings=((8, 8),)), Reason.NO_SUCH_HOLE),
        ((), Note(arrows=(A._replace(target=(8, 8)),)), Reason.NO_SUCH_HOLE),
        ((), Note(arrows=(A._replace(target=A.source),)), Reason.ARROW_TO_ITSELF),
    ],
)
def test_a_note_that_cannot_stand_is_refused(path, note, reason):
    assert reason_of(PLAIN.with_note, path, note) is reason


def test_notes_and_claims_need_a_whole_setup():
    study = Study.of(GAME.up_to(9))
    assert reason_of(study.with_note, (), Note("Soon.")) is Reason.NOTE_BEFORE_PLAY
    assert reason_of(replace, study, puzzle=1) is Reason.PUZZLE_BEFORE_PLAY
    assert reason_of(replace, PLAIN, puzzle=MAX_PUZZLE_LENGTH + 1) is Reason.PUZZLE_LENGTH


def test_a_claim_lasts_while_the_main_line_ends_at_its_position():
    study = replace(BRANCHED, puzzle=2)
    kept = study.with_note((), Note("Hm.")), study.without((A, C)), study.named("Ada", "")
    lost = study.promoted((A, C)), study.without((A, B, C))
    assert [each.puzzle for each in (*kept, *lost)] == [2, 2, 2, 0, 0]


def test_an_illegal_move_is_refused():
    assert reason_of(StudyBuilder(SETUP).add_move, (), B) is Reason.HOLE_COVERED


def test_the_moves_are_counted_over_all_lines(monkeypatch):
    monkeypatch.setattr(rules, "MAX_MOVES", 50)
    assert len(wide_builder(50).build().nodes) == 51
    assert reason_of(wide_builder, 51) is Reason.TOO_MANY_MOVES


def test_neither_adding_nor_promoting_nests_too_deep(monkeypatch):
    monkeypatch.setattr(rules, "MAX_NESTING", 3)
    builder = StudyBuilder(SETUPS[0])
    deepest = nested_paths(builder, 3)
    study = builder.build()
    assert study.nesting(deepest) == 3
    assert reason_of(nested_paths, StudyBuilder(SETUPS[0]), 4) is Reason.NESTED_TOO_DEEP
    on_main_line = study.promoted(deepest[:1])
    builder = StudyBuilder(on_main_line.setup, on_main_line.nodes)
    nested_paths(builder, 1, start=deepest)
    other = on_main_line.nodes[()].moves[1:2]
    assert reason_of(builder.build().promoted, other) is Reason.NESTED_TOO_DEEP


@pytest.mark.parametrize("seed", range(5))
def test_every_path_is_listed_once_after_the_one_before_it(seed):
    study = random_study(seed)
    paths = list(study.paths())
    assert sorted(paths) == sorted(study.nodes)
    assert all(paths.index(path[:-1]) < place for place, path in enumerate(paths) if path)


@pytest.mark.parametrize("seed", range(20))
def test_a_new_main_line_keeps_every_other_move_and_note(seed):
    study = random_study(seed)
    game = study.game_to(list(study.paths())[-1])
    game = game.play_all(game.position.legal_moves[-1:])
    changed, added = study.with_main_line(game), study.with_line(game)
    assert changed.main_line == game
    assert {path: (node.note, set(node.moves)) for path, node in changed.nodes.items()} == {
        path: (node.note, set(node.moves)) for path, node in added.nodes.items()
    }


def test_a_main_line_that_is_already_there_changes_nothing():
    puzzle = replace(BRANCHED, puzzle=2)
    assert puzzle.with_main_line(GAME) == puzzle.with_main_line(SETUP.play(A)) == puzzle
    assert puzzle.with_main_line(SETUP.play_all((A, C))) == BRANCHED.promoted((A, C))


def test_a_main_line_may_branch_from_the_deepest_variation(monkeypatch):
    monkeypatch.setattr(rules, "MAX_NESTING", 3)
    builder = StudyBuilder(SETUPS[0])
    deepest = nested_paths(builder, rules.MAX_NESTING)
    first, second, *_ = builder.node(deepest).position.legal_moves
    builder.add_move(deepest, first)
    study = builder.build()
    game = study.game_to(deepest).play(second)
    assert study.with_main_line(game).main_line == game


def test_a_main_line_may_not_push_another_too_deep(monkeypatch):
    monkeypatch.setattr(rules, "MAX_NESTING", 3)
    builder = StudyBuilder(SETUPS[0])
    first, second, *_ = SETUPS[0].position.legal_moves
    nested_paths(builder, rules.MAX_NESTING, builder.add_move((), first))
    game = SETUPS[0].play(second)
    assert reason_of(builder.build().with_main_line, game) is Reason.NESTED_TOO_DEEP
