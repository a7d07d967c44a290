import json

import pytest
from force_page.saves.draft_keeper import DraftKeeper
from page.driving import PEGS, Finger

from force_core import read_record, write_link

LINK = write_link(read_record(PEGS))


def after_reload(settings, record=PEGS):
    table = Finger(record).table
    DraftKeeper(table, settings).restore()
    return table.tool.draft


@pytest.mark.parametrize("taps", [[3], [3, "d5"], [3, 23], [23, "c3", "d5", "d5", "d5", 3]])
def test_a_draft_comes_back_as_it_was(taps):
    finger, settings = Finger(PEGS), {}
    finger.tap(*taps)
    DraftKeeper(finger.table, settings).save()
    was, back = finger.table.tool.draft, after_reload(settings)
    assert (back.start, back.shape, back.end) == (was.start, was.shape, was.end)
    assert after_reload(settings, PEGS.replace("d8", "e8")) is None


def test_a_cleared_draft_stays_cleared():
    finger, settings = Finger(PEGS), {}
    keeper = DraftKeeper(finger.table, settings)
    finger.tap(3, "d5")
    keeper.save()
    finger.table.tool.keep(None)
    keeper.save()
    assert after_reload(settings) is None


@pytest.mark.parametrize(
    "damaged",
    [
        None,
        [LINK],
        [LINK, 99, [], None],
        [LINK, 12, [], None],
        [LINK, 3, [], 4],
        [LINK, 3, [], 0],
        [LINK, 3, [["a", 1]], 23],
        [LINK, 3, [[float("nan"), 1]], 23],
    ],
)
def test_a_damaged_draft_is_let_go(damaged):
    assert after_reload({"draft": json.dumps(damaged)}) is None
