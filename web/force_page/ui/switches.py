"""The choices that are on or off. Each is read from the preferences wherever it matters."""

from typing import NamedTuple

from force_page.language import tr
from force_page.state.commands import Command
from force_page.store.preferences import Preference, Preferences
from force_page.ui.controls import Button


class Switch(NamedTuple):
    preference: Preference
    is_on_at_first: bool

    @property
    def command(self) -> Command:
        return Command(self.preference)

    def is_on(self, preferences: Preferences) -> bool:
        return {"on": True, "off": False}.get(preferences[self.preference], self.is_on_at_first)

    def button(self, preferences: Preferences, label: str, icon: str) -> Button:
        return Button(self.command, label, icon, pressed=self.is_on(preferences))

    def flip(self, preferences: Preferences) -> None:
        preferences[self.preference] = "off" if self.is_on(preferences) else "on"


SOUND = Switch(Preference.SOUND, True)
RACE_AIDS = Switch(Preference.RACE_AIDS, True)
CONFIRM_MOVES = Switch(Preference.CONFIRM_MOVES, False)
READ_ALOUD = Switch(Preference.READ_ALOUD, False)
TABLE_MODE = Switch(Preference.TABLE_MODE, False)
SWITCH_SOUND = SOUND.command


def sound_button(is_on: bool) -> Button:
    return Button(SWITCH_SOUND, tr("Sound"), "sound" if is_on else "muted", pressed=is_on)


def table_mode_button(preferences: Preferences) -> Button:
    return TABLE_MODE.button(preferences, tr("Table mode"), "facing")
