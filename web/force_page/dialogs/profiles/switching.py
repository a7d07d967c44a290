"""Giving the tab to another profile."""

from force_page.page import Page
from force_page.state.commands import HOME, Command
from force_page.store.preferences import Preference


def switch_to(page: Page, profile_id: str, sheet: Command | None = None) -> None:
    """The page loads again, at Home, so that nothing of the last player's is left in it."""
    page.run(HOME)
    if sheet:
        page.run(sheet)
    page.profiles.choose(profile_id)
    if code := page.profiles.store_of(profile_id).preferences[Preference.LANGUAGE]:
        page.platform.history.replace_parameter("lang", code)  # It outranks the setting.
    page.platform.history.reload()
