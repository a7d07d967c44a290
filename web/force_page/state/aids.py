"""Whether the race is pointed out. The board, the cards and the screen reader all ask here."""

from force_page.state.session import Session
from force_page.store.preferences import Preferences

SETTING = "race-aids"


def is_switched_on(settings: Preferences) -> bool:
    return settings[SETTING] != "off"


def shows_race(session: Session, settings: Preferences) -> bool:
    fixed = session.mode.shows_race
    return is_switched_on(settings) if fixed is None else fixed
