"""The page fits every screen, whatever it has to say."""

import pytest

from harness.fit import SCREENS, misfits, misfits_in_play
from harness.games import LAYING, PLAYING


@pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: "{}x{}".format(*screen))
def test_nothing_scrolls_overlaps_or_is_clipped(board, screen):
    board.resize(*screen)
    assert misfits_in_play(board) == {}

    box = board.page.locator("#board").bounding_box()
    assert box["width"] == pytest.approx(box["height"])
    assert box["width"] >= max(340, min(screen) / 2)


@pytest.mark.parametrize("screen", SCREENS[:2], ids=["upright", "sideways"])
@pytest.mark.parametrize("sheet", ["rules", "new-game"])
def test_the_sheets_fit_a_small_phone(board, panel, screen, sheet):
    board.resize(*screen)
    panel.open_sheet(sheet)
    assert misfits(board, "#sheet") == []


@pytest.mark.parametrize("screen", SCREENS[:2], ids=["upright", "sideways"])
def test_the_longest_name_is_cut_short_on_its_card_but_hides_no_prompt(board, screen):
    board.resize(*screen)
    name = "Wolfeschlegelsteinhausenbergerdorff the Elder of Connecticut"
    board.show(LAYING.named(name, "Bo"))
    assert misfits(board) == [f'"{name}" sticks out of name']


def test_the_check_notices_clipped_text_and_overlaps(board):
    board.show(PLAYING)
    board.restyle(
        "h2 { width: 40px; overflow: hidden; white-space: nowrap } #seats { translate: -200px }"
    )
    assert {'"Red to move" sticks out of H2', "board overlaps seats"} <= set(misfits(board))
