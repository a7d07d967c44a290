"""What holds in every game, checked on seeded random ones with shapely as the geometry."""

from contextlib import suppress
from itertools import pairwise
from math import ceil, cos, sin, tau
from random import Random

import pytest
import shapely

from core.certificate import assert_taut, tangent
from force_core import (
    Contact,
    Game,
    IllegalAction,
    Move,
    Placement,
    Route,
    read_link,
    read_record,
    tighten,
    write_link,
    write_record,
)
from force_core.rules.band import Band
from force_core.rules.board import HOLES, NOTCHES, SIZE
from force_core.rules.position import PEG_COUNT, SETUP_LENGTH, Phase

RADIUS = 0.18
MARGIN = 0.001  # Above the error of an arc drawn as chords, below the board's closest near miss.
MOVE_LIMIT = 2000
CENTRES = shapely.points(HOLES)
NOTCHES_BY_PLACE = {place: notch for notch, place in NOTCHES.items()}


def random_route(random, position):
    edge = position.next_band_edge
    start, end = random.choice(edge.notches), random.choice(edge.opposite.notches)
    detours = [(random.uniform(0, 9), random.uniform(0, 9)) for _ in range(random.randint(1, 7))]
    band = tighten([NOTCHES[start], *detours, NOTCHES[end]], position.pegs)
    contacts = tuple(c._replace(turns=c.turns + (random.random() < 0.1)) for c in band.contacts)
    return Route(start, contacts, end)


@pytest.fixture(scope="module", params=range(20))
def game(request):
    random = Random(request.param)
    game = Game().play_all(map(Placement, random.sample(HOLES, PEG_COUNT)))
    while game.position.phase is Phase.BANDS:
        with suppress(IllegalAction):
            game = game.play(random_route(random, game.position))
    while game.position.phase is Phase.PLAY and len(game.actions) < MOVE_LIMIT:
        game = game.play(random.choice(game.position.legal_moves))
    return game


def settlings(game):
    """Each band before and after each move, with the pegs that are then on the board."""
    for before, after in pairwise(game.positions[SETUP_LENGTH:]):
        for old, new in zip(before.bands, after.bands, strict=True):
            yield old, new, after.pegs


def drawn(band):
    """The band as a fine polyline, worked out from its route alone."""
    start, contacts, end = band.route
    circles = [(*contact.peg, contact.side * RADIUS) for contact in contacts]
    runs = pairwise([(*NOTCHES[start], 0), *circles, (*NOTCHES[end], 0)])
    headings = pairwise(tangent(*run)[0] for run in runs)
    points = [NOTCHES[start]]
    for (x, y, reach), contact, (arriving, leaving) in zip(
        circles, contacts, headings, strict=True
    ):
        wrap = (contact.side * (leaving - arriving) + 1e-9) % tau + tau * contact.turns
        steps = ceil(wrap / 0.05)
        for step in range(steps + 1):
            heading = arriving + contact.side * wrap * step / steps
            points.append((x + reach * sin(heading), y - reach * cos(heading)))
    return shapely.LineString([*points, NOTCHES[end]])


def mirrored(place):
    return SIZE - place[0], place[1]


def mirrored_band(band):
    start, contacts, end = band.route
    start, end = (NOTCHES_BY_PLACE[mirrored(NOTCHES[notch])] for notch in (start, end))
    contacts = tuple(Contact(mirrored(peg), -side, turns) for peg, side, turns in contacts)
    return Band(band.owner, Route(start, contacts, end))


def test_bands_clear_every_peg_and_cover_the_right_holes(game):
    for position in game.positions[SETUP_LENGTH:]:
        under_a_band = set()
        for band in position.bands:
            line = drawn(band)
            distances = dict(zip(HOLES, shapely.distance(line, CENTRES), strict=True))
            near = {hole for hole in HOLES if distances[hole] < RADIUS + MARGIN}
            assert min(distances[peg] for peg in position.pegs) > RADIUS - MARGIN
            assert band.touched == near & position.pegs
            assert band.length == pytest.approx(line.length, abs=MARGIN)
            under_a_band |= near
        assert position.covered == under_a_band - position.pegs


def test_a_band_settles_without_passing_through_a_peg(game):
    for old, new, pegs in settlings(game):
        if old != new:
            assert_taut(new.shape, old.shape.outline(), pegs, RADIUS)


def test_tightening_twice_changes_nothing(game):
    for _, band, pegs in settlings(game):
        assert band.settled(pegs) == band


def test_no_band_ever_grows(game):
    for old, new, _ in settlings(game):
        assert new.length <= old.length + 1e-9


def test_a_mirrored_position_gives_mirrored_bands(game):
    for old, new, pegs in settlings(game):
        assert mirrored_band(old).settled(set(map(mirrored, pegs))) == mirrored_band(new)


def test_exactly_the_listed_moves_are_accepted(game):
    position = game.positions[(SETUP_LENGTH + len(game.actions)) // 2]
    accepted = []
    for move in (Move(source, target) for source in sorted(position.pegs) for target in HOLES):
        with suppress(IllegalAction):
            position.after(move)
            accepted.append(move)
    assert tuple(accepted) == position.legal_moves


def test_the_game_ends(game):
    assert game.position.phase is Phase.OVER


def test_the_game_survives_writing_and_reading(game):
    assert read_record(write_record(game)) == game
    assert read_link(write_link(game)) == game
