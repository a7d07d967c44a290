"""Several people on one device: choosing, changing, backing up and restoring profiles."""

import pytest

from force_core import write_link
from force_page.store.backup_file import WITH_PROFILES, write_backup
from page.saving import GAME

SOUND_OFF = {"setting:sound": "off"}


def add(tab, name):
    tab.visit("settings")
    tab.press("add-profile")
    tab.fill(**{"profile-name": name, "profile-face": 4})
    tab.press("save-profile")
    return tab.page.profiles.all()[-1].id


def names(tab):
    return [each.name for each in tab.page.profiles.all()]


def games(tab):
    profiles = tab.page.profiles
    return [len(profiles.store_of(each.id).games.keys()) for each in profiles.all()]


def manage(tab, command, profile_id):
    tab.visit("settings")
    tab.press("manage-profiles")
    tab.press(command, profile_id)


def back_up(tab, command="download-backup"):
    tab.visit("games")
    tab.press("backup")
    tab.press(command)
    return tab.files.downloads.popitem()[1]


@pytest.fixture
def zoe(tab):
    """The ID of a second profile, which has the tab and one game."""
    zoe = add(tab, "Zoë")
    tab.press("choose-profile", zoe)
    tab.follow(write_link(GAME))
    assert games(tab) == [0, 1]
    return zoe


def test_someone_alone_never_meets_the_question(tab):
    assert tab.sheet is None
    assert not tab.buttons("who-is-playing")


def test_with_several_the_app_opens_on_the_faces_but_a_link_on_its_game(tab, zoe, open_tab):
    assert open_tab(storage=tab.storage).sheet == "Who is playing?"
    linked = open_tab(GAME, storage=tab.storage)
    assert (linked.sheet, linked.page.profiles.active_id) == (None, zoe)


def test_two_tabs_keep_their_profiles_and_languages_through_a_reload(tab, zoe, open_tab):
    tab.change_setting("language", "fr")
    other = open_tab(storage=tab.storage)
    other.press("choose-profile")
    assert (other.sheet, other.document.root.get("lang")) == (None, "en")
    tab.reload()
    assert (tab.page.profiles.active_id, tab.document.root.get("lang")) == (zoe, "fr")
    other.follow(write_link(GAME.up_to(3)))
    assert games(tab) == [1, 1]


def test_switching_takes_two_taps(tab, zoe):
    tab.press("who-is-playing")
    tab.press("choose-profile")
    assert (tab.sheet, tab.page.store.games.keys()) == (None, [])


def test_a_name_stays_text(tab, zoe):
    manage(tab, "edit-profile", zoe)
    tab.fill(**{"profile-name": "<u x='1'>\"&"})
    tab.press("save-profile")
    assert "<u x='1'>\"&" in tab.text(".face-tiles")
    assert not tab.all("u")


@pytest.mark.parametrize(("command", "left"), [("delete-profile", [0]), ("reset-profile", [0, 0])])
def test_a_delete_or_a_reset_is_undone_even_after_a_reload(tab, zoe, command, left):
    manage(tab, "edit-profile", zoe)
    tab.press(command)
    assert games(tab) == left
    tab.reload()
    tab.press("bring-back-profile", zoe)
    assert (names(tab), games(tab)) == (["", "Zoë"], [0, 1])


def test_undoing_a_reset_keeps_what_was_played_since(tab, zoe):
    manage(tab, "edit-profile", zoe)
    tab.press("reset-profile")
    tab.follow(write_link(GAME.up_to(3)))
    manage(tab, "bring-back-profile", zoe)
    assert games(tab) == [0, 1, 1]


def test_a_tab_whose_profile_is_deleted_asks_who_is_playing(tab, zoe, open_tab):
    other = open_tab(GAME, storage=tab.storage)
    manage(tab, "edit-profile", zoe)
    tab.press("delete-profile")
    assert (other.sheet, other.page.profiles.active_id) == ("Who is playing?", "")
    assert games(other) == [0]


def test_erasing_removes_that_profile_alone(tab, zoe):
    tab.storage.update(SOUND_OFF)
    manage(tab, "edit-profile", zoe)
    tab.press("delete-profile")
    tab.press("ask-to-erase-profile", zoe)
    tab.press("erase-profile", zoe)
    assert not [name for name in tab.storage if zoe in name]
    assert tab.storage["setting:sound"] == "off"


@pytest.mark.parametrize("command", ["save-profile", "reset-profile", "delete-profile"])
def test_a_refused_change_is_told_and_changes_nothing(tab, zoe, command):
    manage(tab, "edit-profile", zoe)
    before, tab.storage.is_full = dict(tab.storage), True
    tab.press(command)
    assert "nothing has been changed" in tab.text("#sheet .refusal")
    assert tab.storage == before


def test_a_profile_moves_to_another_tablet_unmixed_and_joins_itself(tab, zoe, open_tab):
    tablet = open_tab(GAME.up_to(3))
    for _ in range(2):
        tablet.paste(back_up(tab))
        assert (names(tablet), games(tablet)) == (["", "Zoë"], [1, 1])


def test_everyone_moves_to_a_new_tablet(tab, zoe, open_tab):
    tablet = open_tab()
    for _ in range(2):
        tablet.paste(back_up(tab, "download-all-profiles"))
        assert (names(tablet), games(tablet)) == (["", "Zoë"], [0, 1])


def test_a_backup_that_names_nobody_goes_to_whoever_is_chosen(tab, zoe):
    for _ in range(2):
        tab.paste(write_backup(SOUND_OFF))
        tab.press("restore-as-new")
    assert names(tab) == ["", "Zoë", "New player"]
    assert f"profile:{zoe}:setting:sound" not in tab.storage
    tab.paste(write_backup(SOUND_OFF))
    tab.press("restore-for", zoe)
    assert tab.storage[f"profile:{zoe}:setting:sound"] == "off"


def test_a_card_cannot_name_a_place_inside_another_profile(tab, zoe):
    before = dict(tab.storage)
    tab.paste(write_backup({f"device:profile:{zoe}:game": "{}"}, WITH_PROFILES))
    assert "damaged" in tab.text("#backup-report")
    assert tab.storage == before


def test_the_start_reads_no_entry_of_another_profile(tab, zoe):
    tab.press("who-is-playing")
    tab.press("choose-profile")
    read = []
    tab.storage.read = lambda name: read.append(name) or tab.storage.get(name)
    tab.reload()
    assert read
    assert not [name for name in read if name.startswith("profile:")]
