"""A study survives a record, a link, a save and a backup."""

import pytest

from core.studies import random_study
from fake_browser import MemoryStorage
from force_core import Note, Refusal, Study, write_study, write_study_link
from force_core.rules.study import path_of
from force_page.features.backup.file import write_backup
from page.saving import GAME
from page.test_backup import back_up
from page.test_study import COMMENT, MAIN, SIDE, add_side_line, study

NOTED = Study.of(GAME).with_note(MAIN, Note("Well?"))


def saved_studies(tab):
    return [saved.study for saved in tab.saves.values() if saved.is_study]


@pytest.mark.parametrize("seed", range(6))
def test_a_study_goes_through_record_save_link_and_backup_whole(open_tab, seed):
    original = random_study(seed).with_note((), Note("{Start}"))
    original = Study(original.setup, original.nodes)  # A claim would be put to the solver.
    first = open_tab()
    first.paste(write_study(original))
    first.reload()
    second = open_tab(first.share())
    third = open_tab()
    third.paste(back_up(second))
    third.press("close")
    third.from_menu("games")
    third.press("resume")
    third.from_menu("export")
    assert study(third) == original
    assert third.document.field("record").value == write_study(original)


def test_looking_saves_nothing_and_a_change_leaves_the_game_alone(open_tab):
    tab = open_tab(GAME)
    [(key, game)] = tab.saves.items()
    tab.from_menu("study")
    tab.press("undo")
    tab.reload()
    assert (path_of(tab.game), study(tab)) == (MAIN[:-1], Study.of(GAME))
    assert not saved_studies(tab)
    tab.press("judge", "!")
    assert saved_studies(tab) == [study(tab)]
    assert tab.saves[key] == game


def test_a_reload_keeps_the_last_letter_and_the_place(open_tab):
    tab = open_tab(GAME)
    tab.from_menu("study")
    add_side_line(tab)
    tab.fill(**{COMMENT: "Why?"})
    before = study(tab)
    tab.reload()
    assert (path_of(tab.game), study(tab)) == (SIDE, before)
    tab.press("return-to-game")
    assert tab.game == GAME
    assert not tab.page.dock.shown


def test_the_address_comes_to_hold_the_whole_study(open_tab):
    tab = open_tab(write_study_link(NOTED))
    tab.fill(**{COMMENT: "Better."})
    tab.wait()
    assert tab.history.fragment() == write_study_link(study(tab))


def test_studying_a_game_again_goes_on_with_its_study(open_tab):
    tab = open_tab(GAME)
    tab.from_menu("study")
    tab.fill(**{COMMENT: "Well?"})
    tab.press("return-to-game")
    move = min(GAME.position.legal_moves)
    tab.play(move)
    tab.from_menu("study")
    assert saved_studies(tab) == [NOTED.with_line(GAME.play(move))]


def test_the_same_link_is_saved_once_and_never_continues_a_game(open_tab):
    tab = open_tab(write_study_link(NOTED))
    open_tab(write_study_link(NOTED), storage=tab.storage)
    game_tab = open_tab(GAME, storage=tab.storage)
    assert saved_studies(tab) == [NOTED]
    assert len(tab.saves) == 2
    assert not game_tab.page.dock.shown


def test_two_tabs_never_write_over_each_other(open_tab):
    one = open_tab(write_study_link(NOTED))
    other = open_tab(storage=one.storage)
    one.fill(**{COMMENT: "One"})
    other.press("undo")
    assert saved_studies(one) == [study(one)]
    other.fill(**{COMMENT: "Other"})
    assert saved_studies(one) == [study(one), study(other)]


def test_full_storage_is_reported_and_loses_nothing(open_tab):
    tab = open_tab(write_study_link(NOTED))
    tab.storage.is_full = True
    tab.fill(**{COMMENT: "Unsaved"})
    assert "not being saved" in tab.refusal
    assert b"Unsaved" in back_up(tab)
    tab.reload()
    assert study(tab).nodes[MAIN].note == Note("Unsaved")


def test_renaming_keeps_the_notes(open_tab):
    tab = open_tab(write_study_link(NOTED))
    tab.from_menu("games")
    tab.press("rename")
    tab.fill(title="Lesson", player1="Ada")
    tab.press("save-name")
    tab.press("close")
    tab.press("undo")
    assert saved_studies(tab) == [study(tab)] == [NOTED.named("Ada", "")]
    assert [saved.title for saved in tab.saves.values()] == ["Lesson"]


@pytest.mark.parametrize(
    ("theirs", "kept"),
    [
        (Study.of(GAME), 1),
        (NOTED.with_note((), Note("More")), 1),
        (NOTED.with_note(MAIN, Note("Otherwise")), 2),
    ],
)
def test_a_restore_loses_no_note_of_either_side(open_tab, theirs, kept):
    [(key, saved)] = open_tab(write_study_link(NOTED)).saves.items()
    tab = open_tab(storage=MemoryStorage({f"game:{key}": str(saved)}))
    entry = str(saved._replace(record=write_study(theirs), updated=saved.updated + 1))
    tab.paste(write_backup({f"game:{key}": entry}).encode())
    studies = saved_studies(tab)
    assert len(studies) == kept
    for wanted in (NOTED, theirs):
        notes = {path: node.note for path, node in wanted.nodes.items() if node.note != Note()}
        assert any(all(s.nodes[path].note == notes[path] for path in notes) for s in studies)


def too_long_for_a_link(game):
    """It still fits in a record."""
    long = Study.of(game)
    for move in sorted(long.setup.position.legal_moves)[:7]:
        long = long.with_line(long.setup.play(move))
    for path in list(long.paths())[:7]:
        long = long.with_note(path, Note("語" * 2900))
    with pytest.raises(Refusal):
        write_study_link(long)
    return long


def test_a_study_too_long_for_a_link_says_so_and_is_kept_whole(tab):
    long = too_long_for_a_link(GAME)
    tab.paste(write_study(long))
    assert "too long for a link" in tab.refusal
    tab.fill(**{COMMENT: "More."})
    tab.wait()
    tab.reload()
    assert study(tab) == long.with_note(MAIN, Note("More."))
