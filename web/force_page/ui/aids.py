"""Whether the race is pointed out. The board, the cards and the screen reader all ask here."""

from force_page.state.session import Session
from force_page.store.preferences import Preference, Preferences


def is_switched_on(preferences: Preferences) -> bool:
    return preferences[Preference.RACE_AIDS] != "off"


def shows_race(session: Session, preferences: Preferences) -> bool:
    fixed = session.mode.shows_race
    return is_switched_on(preferences) if fixed is None else fixed
