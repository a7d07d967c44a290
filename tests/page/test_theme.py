"""The choice of theme, and the one source of colours."""

import re

from force_cli.site.sources import CHECKOUT, WEB
from force_core.drawing import theme

_LITERAL = re.compile(
    r"""(?:[:,]\ ?|(?:fill|stroke|color|content)=["']|(?:px|solid|\ 0)\ |=\ ")
        (\#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})\b|(?:white|black|gr[ae]y)(?=[;)'"}]))
        |\b(?:rgb|hsl|oklch)a?\(""",
    re.IGNORECASE | re.VERBOSE,
)


def chosen(tab):
    return tab.text("[data-do='theme'][aria-pressed='true']")


def test_the_theme_follows_the_system_until_another_is_chosen(tab):
    tab.visit("settings")
    assert (chosen(tab), tab.values("data-theme")) == ("System", [])
    tab.press("theme", "light")
    assert (chosen(tab), tab.values("data-theme")) == ("Light", ["light"])
    tab.press("theme", "system")
    assert (chosen(tab), tab.values("data-theme")) == ("System", [])


def test_no_colour_is_written_outside_the_theme():
    # The example post stands for somebody else's blog.
    sources = [
        path
        for folder in (WEB, CHECKOUT / "src")
        for path in folder.rglob("*")
        if path.suffix in {".css", ".html", ".js", ".py"}
        and str(path) != theme.__file__
        and path.parent.name != "example-post"
    ]
    assert WEB / "force_page" / "ui" / "base.css" in sources
    literals = {
        str(path.relative_to(CHECKOUT)): found[0]
        for path in sources
        if (found := _LITERAL.search(path.read_text("utf-8")))
    }
    assert literals == {}


def test_a_backdrop_is_given_its_own_colours_because_old_browsers_let_it_inherit_none():
    styles = "".join(path.read_text("utf-8") for path in WEB.rglob("*.css"))
    used = re.findall(r"var\((--[a-z-]+)", "".join(re.findall(r"::backdrop \{[^}]*", styles)))
    assert used == ["--shade"]
    for each in theme.Theme:
        rule = f"[data-theme={each}] ::backdrop{{--shade:{each.colour('shade')}}}"
        assert rule in theme.page_style()
