"""The player's choices. A restore adds only those that have not been made here."""

from enum import StrEnum

from force_page.store.collection import Texts


class Preference(StrEnum):
    """The scripts in web/boot read some of these before Python is up."""

    CONFIRM_MOVES = "confirm-moves"
    EMBED_DESTINATION = "embed-destination"
    LANGUAGE = "language"
    LAST_GAME = "last-game"
    LEVEL = "level"
    RACE_AIDS = "race-aids"
    READ_ALOUD = "read-aloud"
    RELAY = "relay"
    SOUND = "sound"
    STORAGE_NOTE_SEEN = "storage-note-seen"
    TABLE_MODE = "table-mode"
    THEME = "theme"
    TOLD_OFFLINE = "told-offline"
    WELCOMED = "welcomed"


class Preferences(Texts):
    prefix = "setting:"

    def __getitem__(self, name: Preference) -> str:
        return self.text(name) or ""

    def __setitem__(self, name: Preference, value: str) -> None:
        if value == self[name]:
            return
        if value:
            self._write(name, value)
        else:
            self.remove(name)
