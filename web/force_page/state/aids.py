"""Whether the race is pointed out. The board, the cards and the screen reader all ask here."""

from force_page.state.session import Session
from force_page.state.settings import Settings

SETTING = "race-aids"


def is_switched_on(settings: Settings) -> bool:
    return settings[SETTING] != "off"


def shows_race(session: Session, settings: Settings) -> bool:
    fixed = session.mode.shows_race
    return is_switched_on(settings) if fixed is None else fixed
