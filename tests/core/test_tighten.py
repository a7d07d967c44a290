from math import cos, inf, nan, pi, sin, tau
from random import Random

import pytest

from core.certificate import assert_taut
from core.strokes import awkward_case
from force_core import Contact, tighten
from force_core.geometry import Taut


@pytest.mark.parametrize("seed", range(10))
def test_awkward_strokes_come_out_taut_from_either_end(seed):
    random = Random(seed)
    for _ in range(100):
        stroke, pegs, radius = awkward_case(random)
        band = tighten(stroke, pegs, radius)
        assert_taut(band, stroke, pegs, radius)
        assert tighten(stroke[::-1], pegs, radius).length == pytest.approx(band.length, abs=1e-6)


@pytest.mark.parametrize(
    ("contacts", "fault"),
    [
        ((), "through"),
        ((Contact((2, 0), 1),), "another way"),
        ((Contact((2, 0), -1, 1),), "another way"),
    ],
)
def test_the_certificate_rejects_a_wrong_band(contacts, fault):
    with pytest.raises(AssertionError, match=fault):
        assert_taut(Taut((0, 0), contacts, (4, 0), 0.18), [(0, 0), (2, 1), (4, 0)], [(2, 0)], 0.18)


@pytest.mark.parametrize("angle", [step * tau / 16 for step in range(16)])
@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("gap", [0, 1e-12, 5e-10])
def test_leaving_a_rim_along_its_tangent_is_not_a_loop(angle, side, gap):
    x, y = (0.18 + gap) * cos(angle), (0.18 + gap) * sin(angle)
    stroke = [(x, y), (x - 3 * side * sin(angle), y + 3 * side * cos(angle))]
    assert tighten(stroke, [(0, 0)]).length == pytest.approx(3)
    assert tighten(stroke[::-1], [(0, 0)]).length == pytest.approx(3)


@pytest.mark.parametrize("stroke", [[(3, 9), (3, 0)], [(0, 4), (9, 4)], [(0, 1), (6, 7)]])
def test_a_centre_on_the_stroke_goes_to_one_side_from_either_end(stroke):
    (forward,) = tighten(stroke, [(3, 4)]).contacts
    assert tighten(stroke[::-1], [(3, 4)]).contacts == (forward.reversed(),)


@pytest.mark.parametrize("side", [1, -1])
def test_a_miss_too_fine_for_floats_still_picks_the_side(side):
    stroke = [(0, 10**6 - side * 2**-30), (1000.5, 10**6)]
    assert tighten(stroke, [(1000, 10**6)]).contacts == (Contact((1000, 10**6), side),)


def test_pegs_in_a_row_are_all_touched():
    pegs = [(1, 0), (2, 0), (3, 0)]
    band = tighten([(0, -1), (0, 1), (4, 1), (4, -1)], pegs)
    assert band.contacts == tuple(Contact(peg, -1) for peg in pegs)


def test_a_long_coil_keeps_every_turn():
    coil = [(cos(step * pi / 4), sin(step * pi / 4)) for step in range(8 * 2000 + 1)]
    assert tighten(coil, [(0, 0)]).contacts == (Contact((0, 0), 1, 1999),)


def test_a_slalom_touches_thousands_of_pegs():
    pegs = [(x, 0) for x in range(1200)]
    stroke = [(-1, 0), *((x, (-1) ** x) for x in range(1200)), (1200, 0)]
    assert [contact.peg for contact in tighten(stroke, pegs).contacts] == pegs


def test_a_single_point_has_no_length():
    assert tighten([(0.1, 0.5)], [(0, 0)]).length == 0


@pytest.mark.parametrize(
    ("stroke", "pegs", "radius", "fault"),
    [
        ([(0.1, 0), (3, 3)], [(0, 0)], 0.18, "inside"),
        ([(3, 3), (0, 0)], [(0, 0)], 1e-6, "inside"),
        ([], [], 0.18, "at least one"),
        ([(0, 0), (inf, 1), (1, 1)], [], 0.18, "finite"),
        ([(0, nan)], [], 0.18, "finite"),
        ([(-1e160, 0), (2, 3), (1e160, 0)], [(2, 1)], 0.18, "within"),
        ([(0, 0)], [(1.5, 1)], 0.18, "whole"),
        ([(0, 0)], [], 0, "radius"),
        ([(0, 0)], [], 0.5, "radius"),
    ],
)
def test_arguments_outside_the_limits_are_refused(stroke, pegs, radius, fault):
    with pytest.raises(ValueError, match=fault):
        tighten(stroke, pegs, radius)
