import re
from xml.etree import ElementTree

import pytest

from core.samples import vector_games
from force_core import Game
from force_core.drawing import board_svg, icon_svg, live_board, position_svg
from force_core.drawing.theme import Theme
from force_core.rules.race import pegs_to_clear
from force_page.dialogs.rules import figures

GAMES = vector_games()
SVG = "{http://www.w3.org/2000/svg}"


def test_every_picture_is_well_formed_and_refers_only_to_itself():
    game = GAMES[0]
    for svg in position_svg(game), board_svg(game), live_board(), icon_svg(), *figures().values():
        ids = {element.get("id") for element in ElementTree.fromstring(svg).iter()}
        assert set(re.findall(r"(?:href='|url\()#?([^')]+)", svg)) <= ids


def test_only_the_live_board_carries_the_pages_attributes():
    game = GAMES[0]
    assert "data-" not in position_svg(game) + board_svg(game) + "".join(figures().values())
    assert (live_board().count("data-hole"), live_board().count("data-notch")) == (60, 32)


def test_a_name_stays_text():
    svg = ElementTree.fromstring(position_svg(Game().named("</text><b>&'", "bell\x07")))
    texts = [element.text for element in svg.iter(f"{SVG}text")]
    assert texts[-2:] == ["</text><b>&'", "bell\ufffd"]


@pytest.mark.parametrize("theme", Theme)
def test_a_still_in_one_theme_has_plain_colours_and_keeps_a_name_that_looks_like_one(theme):
    svg = position_svg(GAMES[0].up_to(16).named("var(--red)", ""), theme=theme)
    assert svg.count("var(") == 2  # In the title and in the key.
    assert f"fill='{theme.colour('sky')}'" in svg


def test_a_picture_without_a_theme_defines_every_colour_that_it_uses_for_both():
    svg = board_svg(GAMES[0].up_to(16), shows_race=True)
    dark, light = re.search("<style>(.*)@media(.*)</style>", svg).groups()
    for name in set(re.findall(r"var\(--([a-z-]+)\)", svg)):
        assert f"--{name}:{Theme.DARK.colour(name)}" in dark
        assert f"--{name}:{Theme.LIGHT.colour(name)}" in light


def test_a_still_gives_each_players_pegs_to_clear_unless_told_not_to():
    game = GAMES[0].up_to(18)
    texts = [text.text for text in ElementTree.fromstring(position_svg(game)).iter(f"{SVG}text")]
    counts = [f"{pegs_to_clear(game.position, player)} to clear" for player in (1, 2)]
    assert texts[-4:] == [counts[0], "Red", counts[1], "Blue"]
    assert "clear" not in position_svg(game, race_label="")
