"""The picture is the rules: in stills, posters, the live board and its previews."""

import html as markup
import random
from collections import Counter

import pytest
from lxml import html
from shapely import LineString, Point

from core.samples import vector_games
from drawing.svg_paths import disc_centres, length, traced, true_line
from fake_browser import Tab
from force_core import read_link, write_link
from force_core.drawing import board_svg, position_svg
from force_core.drawing.bands import BAND_WIDTH
from force_core.drawing.pegs import PIN_RADIUS
from force_core.drawing.pictures import stacking_order
from force_core.drawing.snippet import snippet
from force_core.drawing.theme import BAND_COLOURS
from force_core.rules.board import CLASSIC_BOARD, hole_name

REPORTED = [
    "#g100K9pVmZbPFgIv3I490F0V0m17M4b0K090V1TB690m0v0p0Z0g0S94F0m0g1p0BPbO10",
    "#g100PJoZNe9SGAfh1L3S1P1G07N4h0o1f0N1UB3A0Z0h1QD391P1e0pCpCg2",
    "#g100PdpJFZ9bfSWt7J6b0S190d0f0W02I4b1p1f1F0UE4S1F0W0p1SF4J1Z0p1t0tqeDl3",
]


def played_at_random(game, seed):
    chance, game = random.Random(seed), game.up_to(16)
    for _ in range(chance.randrange(8)):
        if moves := game.position.legal_moves:
            game = game.play(chance.choice(moves))
    return game


GAMES = [*map(read_link, REPORTED)]
GAMES += [played_at_random(game, seed) for seed, game in enumerate(vector_games() * 2)]


def check_on_true_line(path, band):
    drawn, true = traced(path), true_line(band.shape)
    assert LineString(drawn).hausdorff_distance(LineString(true)) < 0.002
    assert length(drawn) == pytest.approx(band.length, abs=0.02)  # Every coil is there.


def centre_lines(root):
    """Each band's first path, from the lowest band up."""
    shared = {path.get("id"): path.get("d") for path in root.xpath("//path[@id]")}
    firsts = (rubber.getparent()[0] for rubber in root.xpath("//*[@class='rubber']"))
    return [first.get("d") or shared[first.get("href")[1:]] for first in firsts][:4]


def poster(game):
    return markup.unescape(html.fromstring(snippet(game, "./")).get("srcdoc"))


@pytest.mark.parametrize("draw", [board_svg, position_svg, poster])
def test_a_stills_bands_lie_on_their_true_lines(draw):
    for game in GAMES[:16]:
        paths, position = centre_lines(html.fromstring(draw(game))), game.position
        for path, index in zip(paths, stacking_order(position), strict=True):
            check_on_true_line(path, position.bands[index])


@pytest.mark.parametrize("game", GAMES)
def test_a_hole_looks_covered_exactly_when_it_is(game):
    root, position = html.fromstring(board_svg(game)), game.position
    lines = [LineString(traced(path)) for path in centre_lines(root)]
    reach = (PIN_RADIUS + BAND_WIDTH / 2) / 100 + 0.001  # Coordinates are rounded to that.
    empty = set(CLASSIC_BOARD.holes) - position.pegs
    under_a_band = {hole for hole in empty for line in lines if line.distance(Point(hole)) < reach}
    [faded] = root.xpath("//*[@class='covered']/@d")
    assert under_a_band == disc_centres(faded) == position.covered


@pytest.mark.parametrize("game", GAMES[:12])
def test_the_live_board_and_each_preview_show_the_true_lines(game):
    tab, position = Tab(write_link(game)), game.position
    for band in position.bands:
        [drawn] = tab.all(f"[data-route='{band.route}']")
        check_on_true_line(drawn.xpath(".//path/@d")[0], band)
    reported = [move for move in position.legal_moves if str(move) in ("g5-f7", "g6-c5")]
    for move in (*position.legal_moves[::9], *reported):
        tab.down(hole_name(move.source))
        tab.move(hole_name(move.target))
        pairs = zip(position.bands, position.after(move).bands, strict=True)
        settled = [after for before, after in pairs if move.source in before.touched]
        for ghost, band in zip(tab.all(".ghost path:first-child"), settled, strict=True):
            check_on_true_line(ghost.get("d"), band)
        tab.page.board.input.interrupt()


def colours_in(element):
    """How often each band is painted in `element`, in its owner's colour."""
    return Counter(
        index
        for index, colour in enumerate(BAND_COLOURS)
        for part in element.find_class(f"band-{index}")
        if colour in (part.get("fill"), part.get("stroke"))
    )


def test_a_pins_head_shows_just_the_bands_that_it_holds():
    for game in GAMES[:12]:
        heads = Tab(write_link(game)).all("[data-layer='held'] > g")
        shown = {
            disc_centres(head.get("transform").replace("translate(", "M")).pop(): colours_in(head)
            for head in heads
        }
        bands = list(enumerate(game.position.bands))
        held = {peg: Counter(i for i, b in bands if peg in b.touched) for peg in game.position.pegs}
        assert shown == {peg: bands for peg, bands in held.items() if bands}


def test_each_band_shows_on_a_shared_run_and_each_whole_turn_on_a_coil():
    twists = coils = 0
    for game in GAMES:
        runs, turns = {}, {}
        for index, band in enumerate(game.position.bands):
            for run in band.shape.runs:
                ends = frozenset((round(x, 6), round(y, 6)) for x, y in (run.start, run.end))
                runs.setdefault(ends, []).append(index)
            for peg, _, count in band.route.contacts:
                turns.setdefault(peg, []).extend([index] * count)
        root = html.fromstring(board_svg(game))
        for style, expected, least in ("twist", runs, 2), ("coil", turns, 1):
            drawn = [sorted(colours_in(g).elements()) for g in root.xpath(f"//*[@class='{style}']")]
            assert sorted(drawn) == sorted(b for b in expected.values() if len(b) >= least)
        twists += len(root.xpath("//*[@class='twist']"))
        coils += len(root.xpath("//*[@class='coil']"))
    assert min(twists, coils) > 10
