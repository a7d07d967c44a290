"""A tap on a hooked peg changes the turn round that peg alone."""

import random

import pytest

from force_core import Position, parse_action, read_record
from force_core.rules.board import CLASSIC_BOARD, Edge
from force_page.board.gestures.draft import Draft
from force_page.board.gestures.laying import Laying
from page.positions import PEGS

MANUAL = read_record("force 1\npegs g6 d8 e4 e8 h6 c3 f3 g3 f7 d3 b8 b1")


@pytest.fixture
def tab(open_tab):
    tab = open_tab(MANUAL)
    route = parse_action("4 b8+ c3- b1+ 20")
    tab.drag(*Draft.from_route(MANUAL.position, route).shape.outline())
    assert tab.draft.route == route
    return tab


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        (["b1"], "4 b8+ c3- b1- 20"),
        (["b1", "b1"], "4 b8+ c3- b1+1 20"),
        (["b8"], "4 b8- c3- b1+ 20"),
        (["b8", "b1"], "4 b8- c3- b1- 20"),
    ],
)
def test_a_tap_loops_a_dragged_band(tab, taps, expected):
    tab.tap(*taps)
    assert str(tab.draft.route) == expected


def test_the_taps_come_round_to_a_plain_bend_before_the_band_is_too_long(tab):
    start, seen = tab.draft.route, []
    while start not in seen:
        tab.tap("b1")
        assert not tab.draft.too_long
        assert tab.draft.route not in seen
        seen.append(tab.draft.route)
    assert len(seen) > 3


def test_the_last_tapped_peg_stays_hooked_after_a_loop_further_up(open_tab):
    for notch in 17, 24:
        tab = open_tab(read_record(PEGS))
        tab.tap(2, "f6", "d5", "f6", notch)
        assert (4, 5) in [contact.peg for contact in tab.draft.shape.contacts]


def test_a_peg_is_hooked_again_by_tapping_the_holes_round_it(open_tab):
    tab = open_tab(read_record(PEGS))
    tab.tap(2, "d5", "f6", "d6", "c5", 21)
    assert [contact.peg for contact in tab.draft.shape.contacts] == [(4, 5), (6, 6), (4, 5)]


def any_draft(chance):
    """Dragged, tapped or both; open or closed."""
    pegs = chance.sample(CLASSIC_BOARD.holes, 12)
    laying = Laying(Position(pegs=frozenset(pegs)))
    laying.tap(CLASSIC_BOARD.notches[chance.choice(CLASSIC_BOARD.notches_on(Edge.TOP))])
    for _ in range(chance.randint(1, 4)):
        if chance.random() < 0.4:
            laying.keep(laying.draft.woven([(chance.uniform(0, 9), chance.uniform(1, 9))]))
        else:
            laying.tap(chance.choice(pegs if chance.random() < 0.8 else CLASSIC_BOARD.holes))
    if chance.random() < 0.5:
        laying.tap(CLASSIC_BOARD.notches[chance.choice(CLASSIC_BOARD.notches_on(Edge.BOTTOM))])
    return laying


def grazed(shape):
    return {c.peg for c, wrap in zip(shape.contacts, shape.wraps, strict=True) if wrap < 1e-6}


@pytest.mark.parametrize("seed", range(6))
def test_a_tap_on_any_hooked_peg_changes_the_turn_round_that_peg_alone(seed):
    chance, taps = random.Random(seed), 0
    while taps < 150:
        laying = any_draft(chance)
        for _ in range(5 if laying.draft.shape.contacts else 0):
            before, taps = laying.draft, taps + 1
            peg = chance.choice(before.shape.contacts).peg
            laying.tap(peg)
            after = laying.draft
            ignored = (grazed(before.shape) | grazed(after.shape)) - {peg}
            old, new = (
                [c for c in d.shape.contacts if c.peg not in ignored] for d in (before, after)
            )
            assert (after.start, after.end) == (before.start, before.end)
            assert [c.peg for c in new] == [c.peg for c in old]
            assert [a.peg for a, b in zip(old, new, strict=True) if a != b] == [peg]
