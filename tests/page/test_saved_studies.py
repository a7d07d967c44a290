"""A study survives a record, a link, a save and a backup."""

import pytest

from core.studies import random_study
from force_core import Note, Refusal, Study, write_study, write_study_link
from force_core.rules.study import path_of
from page.saving import FINISHED, GAME, another_action, rename_in_list, resume, set_players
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
    third.visit("games")
    third.press("resume")
    third.from_menu("share")
    third.press("export")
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
    assert not tab.values("data-dock")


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
    assert not game_tab.values("data-dock")


def test_two_tabs_never_write_over_each_other(open_tab):
    one = open_tab(write_study_link(NOTED))
    other = open_tab(storage=one.storage)
    other.is_asleep = True
    one.fill(**{COMMENT: "One"})
    other.fill(**{COMMENT: "Other"})
    assert saved_studies(one) == [study(one), study(other)]
    assert "Both versions are kept" in other.refusal


def test_a_second_tab_follows_the_notes_and_keeps_its_own_place(open_tab):
    one = open_tab(write_study_link(NOTED))
    other = open_tab(storage=one.storage)
    other.press("undo")
    other.fill(**{COMMENT: "Other"})
    one.fill(**{COMMENT: "One"})
    assert saved_studies(one) == [study(one)] == [study(other)]
    assert (path_of(one.game), path_of(other.game)) == (MAIN, MAIN[:-1])
    assert other.text("#tree span") == one.text("#tree span") == "Other One"
    assert not other.buttons("undo-change")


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
    tab.press("last-board")
    tab.press("undo")
    assert saved_studies(tab) == [study(tab)] == [NOTED.named("Ada", "")]
    assert [saved.title for saved in tab.saves.values()] == ["Lesson"]


def annotate(tab):
    tab.from_menu("study")
    tab.press("menu")
    tab.press("close")
    tab.fill(**{COMMENT: "Well?"})


def test_an_older_history_entry_never_brings_back_the_bare_game(open_tab):
    tab = open_tab(GAME)
    annotate(tab)
    tab.press("return-to-game")
    tab.reload()
    for step in tab.back, tab.back, tab.reload, tab.forward:
        step()
        assert saved_studies(tab) == [NOTED]


def test_a_reload_shows_what_a_duplicate_of_the_tab_has_written(open_tab):
    tab = open_tab(GAME)
    tab.from_menu("study")
    copy, tab.is_asleep = open_tab(copy_of=tab), True
    copy.fill(**{COMMENT: "Well?"})
    tab.reload()
    assert saved_studies(tab) == [study(tab)] == [NOTED]


def test_a_refused_edit_and_a_reload_cut_nothing_from_a_long_study(tab):
    long = too_long_for_a_link(GAME)
    tab.paste(write_study(long))
    tab.storage.is_full = True
    tab.fill(**{COMMENT: "More."})
    tab.storage.is_full = False
    tab.reload()
    assert saved_studies(tab) == [study(tab)] == [long.with_note(MAIN, Note("More."))]


def rework(tab):
    tab.fill(**{COMMENT: ""})
    tab.press("undo")
    tab.play(next(move for move in tab.game.position.legal_moves if move != MAIN[-1]))
    tab.press("promote")
    [key] = (key for key, saved in tab.saves.items() if saved.is_study)
    rename_in_list(tab, key, title="Reworked")


def test_restoring_an_older_backup_reverts_nothing(open_tab):
    tab = open_tab(write_study_link(NOTED))
    backup = back_up(tab)
    rework(tab)
    before = tab.saves
    tab.paste(backup)
    assert (tab.saves, "nothing has changed" in tab.text("#sheet")) == (before, True)


def test_a_study_reworked_on_another_device_is_one_study(open_tab):
    laptop, phone = (open_tab(write_study_link(NOTED)) for _ in range(2))
    laptop.press("undo")
    rework(phone)
    laptop.paste(back_up(phone))
    assert saved_studies(laptop) == [study(laptop)] == [study(phone)]
    assert [saved.title for saved in laptop.saves.values()] == ["Reworked"]


def test_a_study_changed_on_two_devices_is_kept_twice_however_often_it_is_restored(open_tab):
    laptop, phone = (open_tab(write_study_link(NOTED)) for _ in range(2))
    laptop.fill(**{COMMENT: ""})
    phone.fill(**{COMMENT: "Otherwise"})
    laptop.paste(backup := back_up(phone))
    assert "both versions are kept" in laptop.text("#sheet")
    laptop.paste(backup)
    assert saved_studies(laptop) == [Study.of(GAME), study(phone)]


def test_the_link_of_a_study_that_was_changed_since_is_only_looked_at(open_tab):
    tab = open_tab(link := write_study_link(NOTED))
    tab.fill(**{COMMENT: "Mine"})
    mine = study(tab)
    tab.follow(link)
    assert (study(tab), saved_studies(tab)) == (NOTED, [mine])
    tab.fill(**{COMMENT: "Again"})
    assert saved_studies(tab) == [mine, study(tab)]


@pytest.mark.parametrize("from_list", [True, False])
def test_what_was_played_is_the_main_line_and_names_are_corrected(open_tab, from_list):
    start = FINISHED.up_to(len(FINISHED.actions) - 3)
    tried = another_action(FINISHED, len(start.actions))
    tab = open_tab(start.named("Ada", "Bo"))
    tab.from_menu("study")
    tab.play(tried)
    tab.press("return-to-game")
    tab.play(*FINISHED.actions[-3:])
    set_players(tab, player1="Ann")
    if from_list:
        resume(tab, next(key for key, saved in tab.saves.items() if saved.is_study))
    else:
        tab.from_menu("study")
    assert saved_studies(tab) == [study(tab)]
    assert study(tab).main_line == FINISHED.named("Ann", "Bo")
    assert (*path_of(start), tried) in study(tab).nodes


def test_a_line_that_the_author_promoted_stays_the_main_one(open_tab):
    tab = open_tab(GAME)
    tab.from_menu("study")
    rework(tab)
    promoted = study(tab)
    tab.press("return-to-game")
    tab.from_menu("study")
    assert (study(tab), tab.game) == (promoted, GAME)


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


def test_a_refused_note_stays_on_the_board_after_a_reload_when_it_becomes_a_copy(open_tab):
    one = open_tab(write_study_link(NOTED))
    other = open_tab(storage=one.storage)
    one.storage.is_full = True
    one.fill(**{COMMENT: "One"})
    one.reload()
    one.storage.is_full = False
    other.fill(**{COMMENT: "Other"})
    assert [study(tab).nodes[MAIN].note.comment for tab in (one, other)] == ["One", "Other"]
    assert "Both versions are kept" in one.refusal
