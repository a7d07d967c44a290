import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from shapely import LineString, Point

from core.samples import vector_games
from force_core import Game
from force_core.drawing import board_svg, icon_svg, live_board, position_svg
from force_core.drawing.lanes import Arc
from force_core.drawing.pieces import tracks_of
from force_core.drawing.symbols import DRAWN_PEG_RADIUS
from force_page.features.rules.view import figures

GAMES = vector_games()
SVG = "{http://www.w3.org/2000/svg}"
HALF_A_BAND = 0.032


def corners(path):
    """The end of each command of a path, in board units."""
    ends = re.findall(r"([-\d.]+) ([-\d.]+)(?=[A-Z]|$)", path)
    return [(float(x) / 100, 9 - float(y) / 100) for x, y in ends]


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


@pytest.mark.parametrize("game", GAMES)
def test_daylight_shows_between_a_band_and_each_peg_that_it_misses(game):
    for position in game.positions[16:]:
        for band, track in zip(position.bands, tracks_of(position), strict=True):
            line = LineString(corners(track.path))
            for peg in position.pegs - band.touched:
                assert line.distance(Point(peg)) > DRAWN_PEG_RADIUS + HALF_A_BAND


@pytest.mark.parametrize("game", GAMES)
def test_arcs_that_overlap_round_a_peg_get_different_lanes(game):
    position = game.positions[16]
    arcs = [arc for track in tracks_of(position) for arc in track.arcs]
    sharing = [(a, b) for a, b in combinations(arcs, 2) if a.peg == b.peg and a.overlaps(b)]
    assert sharing
    for a, b in sharing:
        assert a.exit_radius < b.entry_radius or b.exit_radius < a.entry_radius


@pytest.mark.parametrize(
    ("first", "second", "overlap"),
    [(0, 0.5, True), (0, 1.3, True), (0, 2, False), (0, 3, False), (0.1, 6.2, True)],
    ids=["shared", "nearly touching", "apart", "opposite", "across zero"],
)
def test_two_arcs_of_one_radian_overlap_when_their_middles_are_close(first, second, overlap):
    a, b = Arc((4, 4), first, wrap=1), Arc((4, 4), second, wrap=1)
    assert a.overlaps(b) == b.overlaps(a) == overlap


def test_a_coil_spirals_outward_and_a_bend_does_not():
    position = GAMES[0].positions[13]
    assert str(position.bands[0].route) == "6 d5+ h4-1 c6+ d3+ 20"
    spirals = [arc.exit_radius > arc.entry_radius for arc in tracks_of(position)[0].arcs]
    assert spirals == [False, True, False, False]


def test_a_free_band_is_drawn_straight_past_a_near_miss():
    position = GAMES[3].position
    band, track = position.bands[1], tracks_of(position)[1]
    assert band.is_free
    assert min(map(band.shape.distance_to, position.pegs)) < DRAWN_PEG_RADIUS + HALF_A_BAND
    assert len(corners(track.path)) == 2
