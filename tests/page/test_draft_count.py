"""While a band is laid, the race aids show what it does."""

import pytest

from force_core import read_record
from force_core.rules.race import in_the_way, pegs_to_clear
from force_page.board.gestures.outlook import Outlook
from page.positions import PEGS, SETUP
from page.test_laying import GAMES

START = read_record(PEGS)


def counts(tab):
    return [int(tab.text(f"[data-to-clear='{player}']")) for player in (1, 2)]


def counts_in(position):
    return [pegs_to_clear(position, player) for player in (1, 2)]


def rings(tab):
    return [ring.get("d") for ring in tab.all("#board .in-the-way")]


@pytest.mark.parametrize("vector", GAMES[:3])
def test_each_draft_is_counted_as_it_will_be_once_laid(open_tab, vector):
    game = read_record(vector["record"])
    tab = open_tab(game.up_to(12))
    for before, after in zip(game.positions[12:16], game.positions[13:17], strict=True):
        band = after.bands[-1]
        first, *rest = band.shape.outline()
        tab.down(first)
        tab.move(*rest)
        assert counts(tab) == counts_in(before)
        more = pegs_to_clear(after, band.owner) - pegs_to_clear(before, band.owner)
        assert tab.text(f"#seat-{band.owner} .likely") == (f"+{more}" if more else "")
        tab.up()
        assert counts(tab) == counts_in(after)
        assert not tab.all(".likely")
        assert len(tab.all(f".to-clear.by-{band.owner} .area")) == (len(after.bands) + 1) // 2
        [ringed] = rings(tab)
        assert ringed.count("M") == len(in_the_way(after, band.owner))
        tab.press("lay-band")
        assert counts(tab) == counts_in(after)


def test_the_count_follows_a_pull_before_the_finger_lifts(open_tab):
    tab = open_tab(START)
    tab.tap(2, "d5", 23)
    before = counts(tab)
    tab.down("d5")
    tab.move((5, 5), (8.6, 5.5))
    assert counts(tab) == counts_in(START.position.after(tab.draft.route)) != before


def test_an_open_draft_shows_what_a_tap_on_the_named_notch_gives(open_tab):
    tab = open_tab(START)
    tab.tap(2, "f6")
    end, likely, ringed = (
        tab.page.board.state.laying.outlook.likely_end,
        tab.text(".likely"),
        rings(tab),
    )
    assert f"If it ends in notch {end}, Blue has {int(likely)} to clear." in tab.heard
    tab.tap(end)
    assert (counts(tab), rings(tab)) == ([0, int(likely)], ringed)
    assert f"Blue has {int(likely)} peg" in tab.heard


def test_nothing_is_worked_out_while_the_band_meets_no_peg(open_tab, monkeypatch):
    tab = open_tab(START)
    tab.tap(2, "f6")
    x, y = tab.draft.shape.end
    tab.down((x, y))
    tab.move((x, y - 0.4))
    monkeypatch.delattr(Outlook, "of")
    tab.move((x, y - 0.45), (x, y - 0.5))
    assert tab.draft.shape.end == pytest.approx((x, y - 0.5))
    monkeypatch.undo()


def test_the_switch_turns_it_all_off(open_tab):
    tab = open_tab(read_record(SETUP).up_to(14))
    tab.change_setting("race-aids")
    tab.tap(29, "d5")
    assert tab.draft.shape.contacts
    assert not tab.all("[data-to-clear], .likely, .area, .in-the-way, .straight-line")
    assert "to clear" not in tab.heard
