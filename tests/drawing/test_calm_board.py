"""What leads on the board, and what keeps quiet."""

import pytest
from lxml import html

from core.samples import vector_games
from drawing.svg_paths import disc_centres
from fake_browser import Tab
from force_core import write_link
from force_core.drawing import board_svg
from force_core.drawing.bands import BAND_WIDTH
from force_core.drawing.blog.compact import compact_svg
from force_core.drawing.pegs import PLATE_RADIUS
from force_core.drawing.theme import PLAYER_COLOURS, Theme
from force_core.rules.study import NO_NOTE

GAME = vector_games()[0]


def still(game):
    return html.fromstring(board_svg(game, shows_race=True))


def poster(game):
    return html.fromstring(compact_svg(game, NO_NOTE))


def live(game):
    return Tab(write_link(game)).all("#board")[0]


def rubbers(root):
    """Each band's colour, and whether it is drawn at full width, from the lowest up."""
    found = root.find_class("rubber")
    return [(each.get("stroke"), float(each.get("stroke-width")) == BAND_WIDTH) for each in found]


@pytest.mark.parametrize("draw", [still, poster, live])
@pytest.mark.parametrize(("actions", "mover"), [(16, 1), (17, 2)])
def test_each_player_has_one_colour_and_the_movers_bands_lead(draw, actions, mover):
    thin, thick = (PLAYER_COLOURS[3 - mover], False), (PLAYER_COLOURS[mover], True)
    assert rubbers(draw(GAME.up_to(actions))) == [thin, thin, thick, thick]


def test_no_band_is_thin_while_they_are_laid():
    assert [is_thick for _, is_thick in rubbers(still(GAME.up_to(15)))] == [True] * 3


def test_only_the_movers_straight_lines_are_drawn():
    lines = still(GAME.up_to(16)).find_class("straight-line")
    assert [line.get("stroke") for line in lines] == [PLAYER_COLOURS[1]] * 2


def luminance(colour):
    parts = (int(colour[start : start + 2], 16) / 255 for start in (1, 3, 5))
    weights = 0.2126, 0.7152, 0.0722
    return sum(weight * part**2.2 for weight, part in zip(weights, parts, strict=True))


@pytest.mark.parametrize("theme", Theme)
def test_pegs_stand_out_from_the_sky_by_lightness_alone(theme):
    game = GAME.up_to(16)
    [feet] = still(game).xpath("//path[@fill='var(--plate)']/@d")
    assert disc_centres(feet) == game.position.pegs
    assert f"m-{PLATE_RADIUS} 0" in feet
    dark, light = sorted(luminance(theme.colour(name)) + 0.05 for name in ("plate", "sky"))
    assert light / dark > 7
