"""The profiles of a device."""

from force_page.store.preferences import Preference
from force_page.store.profiles import FACE_COUNT, FIRST
from force_page.ui.faces import face_names, face_svg


def test_what_is_stored_is_the_first_profile_and_stays_where_it_is(tab):
    profiles = tab.page.profiles
    tab.page.preferences[Preference.SOUND] = "off"
    zoe = profiles.add("Zoë", 3)
    assert [each.id for each in profiles.all()] == [FIRST, zoe.id]
    assert tab.storage["setting:sound"] == "off"
    assert profiles.store_of(zoe.id).preferences[Preference.SOUND] == ""


def test_refused_writes_of_two_profiles_both_outlast_a_reload(tab):
    zoe = tab.page.profiles.add("Zoë", 3)
    tab.storage.is_full = True
    tab.page.preferences[Preference.SOUND] = "off"
    tab.page.profiles.store_of(zoe.id).preferences[Preference.THEME] = "dark"
    tab.reload()
    assert tab.page.preferences[Preference.SOUND] == "off"
    assert tab.page.profiles.store_of(zoe.id).preferences[Preference.THEME] == "dark"


def test_every_face_has_a_drawing_and_a_name_of_its_own():
    assert len(set(map(face_svg, range(FACE_COUNT)))) == len(set(face_names())) == FACE_COUNT
