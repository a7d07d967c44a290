"""What holds in every game, checked on seeded random ones with shapely as the geometry."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise, product
from math import ceil, cos, sin, tau
from random import Random

import pytest
import shapely

from core.certificate import assert_taut, tangent
from core.samples import random_variant
from force_core import (
    Contact,
    Game,
    IllegalAction,
    Move,
    Placement,
    Route,
    Variant,
    read_link,
    read_record,
    tighten,
    write_link,
    write_record,
)
from force_core.formats.record import read_written_record
from force_core.rules.band import Band
from force_core.rules.position import Phase

RADIUS = 0.18
MARGIN = 0.001  # Above the error of an arc drawn as chords, below the board's closest near miss.
MOVE_LIMIT = 2000
TRIES_AT_BANDS = 200


def random_route(random, position):
    board, edge = position.board, position.next_band_edge
    start, end = (random.choice(board.notches_on(side)) for side in (edge, edge.opposite))
    detours = [
        (random.uniform(0, board.width), random.uniform(0, board.height))
        for _ in range(random.randint(0, 7))
    ]
    band = tighten([board.notches[start], *detours, board.notches[end]], position.pegs)
    contacts = tuple(c._replace(turns=c.turns + (random.random() < 0.1)) for c in band.contacts)
    return Route(start, contacts, end)


def random_setup(random, variant):
    """Starts again from other pegs if a band will not fit."""
    while True:
        pegs = random.sample(variant.board.holes, variant.pegs)
        game = Game.of(variant).play_all(map(Placement, pegs))
        for _ in range(TRIES_AT_BANDS):
            with suppress(IllegalAction):
                game = game.play(random_route(random, game.position))
            if len(game.actions) == game.setup_length:
                return game


@pytest.fixture(
    scope="module",
    params=[*product(["classic"], range(20)), *product(["variant", "composed"], range(20))],
    ids=lambda param: "{}-{}".format(*param),
)
def game(request):
    kind, seed = request.param
    random = Random(f"{kind} {seed}")
    variant = Variant() if kind == "classic" else random_variant(random)
    if kind == "composed":
        variant = replace(variant, composed_turn=random.choice([1, 2]))
    game = random_setup(random, variant)
    while game.position.phase is Phase.PLAY and len(game.actions) < MOVE_LIMIT:
        game = game.play(random.choice(game.position.legal_moves))
    return game


def settlings(game):
    """Each band before and after each move, with the pegs that are then on the board."""
    for before, after in pairwise(game.positions[game.setup_length :]):
        for old, new in zip(before.bands, after.bands, strict=True):
            yield old, new, after.pegs


def drawn(band):
    """The band as a fine polyline, worked out from its route alone."""
    notches, (start, contacts, end) = band.board.notches, band.route
    circles = [(*contact.peg, contact.side * RADIUS) for contact in contacts]
    runs = pairwise([(*notches[start], 0), *circles, (*notches[end], 0)])
    headings = pairwise(tangent(*run)[0] for run in runs)
    points = [notches[start]]
    for (x, y, reach), contact, (arriving, leaving) in zip(
        circles, contacts, headings, strict=True
    ):
        wrap = (contact.side * (leaving - arriving) + 1e-9) % tau + tau * contact.turns
        steps = ceil(wrap / 0.05)
        for step in range(steps + 1):
            heading = arriving + contact.side * wrap * step / steps
            points.append((x + reach * sin(heading), y - reach * cos(heading)))
    return shapely.LineString([*points, notches[end]])


def mirrored(place, board):
    return board.width - place[0], place[1]


def mirrored_band(band):
    board, (start, contacts, end) = band.board, band.route
    notch_at = {place: notch for notch, place in board.notches.items()}
    start, end = (notch_at[mirrored(board.notches[notch], board)] for notch in (start, end))
    contacts = tuple(Contact(mirrored(peg, board), -side, turns) for peg, side, turns in contacts)
    return Band(band.owner, Route(start, contacts, end), board)


def test_bands_clear_every_peg_and_cover_the_right_holes(game):
    holes = game.variant.board.holes
    centres = shapely.points(holes)
    for position in game.positions[game.setup_length :]:
        under_a_band = set()
        for band in position.bands:
            line = drawn(band)
            distances = dict(zip(holes, shapely.distance(line, centres), strict=True))
            near = {hole for hole in holes if distances[hole] < RADIUS + MARGIN}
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
        mirrored_pegs = {mirrored(peg, old.board) for peg in pegs}
        assert mirrored_band(old).settled(mirrored_pegs) == mirrored_band(new)


def test_exactly_the_listed_moves_are_accepted(game):
    position = game.positions[(game.setup_length + len(game.actions)) // 2]
    holes, accepted = position.board.holes, []
    for move in (Move(source, target) for source in sorted(position.pegs) for target in holes):
        with suppress(IllegalAction):
            position.after(move)
            accepted.append(move)
    assert tuple(accepted) == position.legal_moves


def test_the_game_ends(game):
    assert game.position.phase is Phase.OVER


def test_the_game_survives_writing_and_reading(game):
    assert read_record(write_record(game)) == game
    assert read_link(write_link(game)) == game


def test_a_save_and_a_link_may_stop_after_any_action(game):
    for count in 0, game.variant.pegs - 1, game.setup_length - 1, game.setup_length:
        part = game.up_to(count)
        assert read_written_record(write_record(part)) == read_link(write_link(part)) == part
