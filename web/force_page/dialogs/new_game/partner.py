"""Choosing another profile to play against."""

from force_core import Game
from force_core.drawing.markup import escape
from force_page.language import tr
from force_page.page import Page
from force_page.state.pairing import Pairing
from force_page.store.profiles import Profile
from force_page.store.rivals import seated_profiles
from force_page.ui.faces import face_svg, profile_name
from force_page.ui.icons import icon

PARTNER = "partner"
"""The field whose value is a profile's id, or `GUEST`."""
GUEST = "guest"


def others(page: Page) -> dict[str, Profile]:
    return {each.id: each for each in page.profiles.all() if each.id != page.profiles.active_id}


def partners_html(page: Page) -> str:
    """Nothing for somebody alone. The partner in the game on the board is chosen already."""
    if not (profiles := others(page)):
        return ""
    seated = seated_profiles(page.profiles, page.session.details.pairing) or ()
    chosen = next((each.id for each in seated if each.id in profiles), GUEST)
    options = {GUEST: f"<i class='face'>{icon('people')}</i>{escape(tr('Guest'))}"} | {
        each.id: f"{face_svg(each.face)}<bdi translate='no'>{escape(profile_name(each))}</bdi>"
        for each in profiles.values()
    }
    labels = "".join(
        f"<label><input type='radio' name='{PARTNER}' value='{escape(value)}'"
        f"{' checked' if value == chosen else ''}><span>{markup}</span></label>"
        for value, markup in options.items()
    )
    legend = f"<legend>{escape(tr('Who plays with you?'))}</legend>"
    return f"<fieldset class='choices faces partners'>{legend}{labels}</fieldset>"


def seat_with(active: Profile, partner: Profile, side: int, game: Game) -> tuple[Game, Pairing]:
    """The active profile plays `side`."""
    red, blue = (active, partner) if side == 1 else (partner, active)
    return game.named(profile_name(red), profile_name(blue)), Pairing(red.identity, blue.identity)
