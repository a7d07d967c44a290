"""The theme follows the system, or the choice in Settings."""

from force_core.drawing.theme import Theme
from harness import Panel

GROUND_AND_BARS = """() => [
    getComputedStyle(document.documentElement).getPropertyValue("--ground"),
    ...[...document.querySelectorAll("meta[name=theme-color]")]
        .filter(meta => matchMedia(meta.media).matches).map(meta => meta.content),
]"""


def test_a_chosen_theme_outranks_the_system_and_needs_no_python(fresh_board):
    page = fresh_board.open().page
    for theme in Theme:
        page.emulate_media(color_scheme=theme)
        assert page.evaluate(GROUND_AND_BARS) == [theme.colour("ground")] * 2

    Panel(fresh_board).visit("settings")
    page.get_by_role("button", name="Dark").click()
    assert page.evaluate(GROUND_AND_BARS) == [Theme.DARK.colour("ground")] * 2

    page.route("**/boot.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    assert page.evaluate(GROUND_AND_BARS) == [Theme.DARK.colour("ground")] * 2
