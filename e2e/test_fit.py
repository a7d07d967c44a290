"""The page fits every screen, whatever it has to say."""

import pytest

from force_core import Game
from harness.fit import SCREENS, misfits
from harness.games import LAYING, ONE_FREED, PLAYING, STUCK, reference_game

NAMES = "Alexandra", "Maximilian"
# Each is a game, and the taps that bring up one of its longer messages.
STATES = {
    "empty": (Game(), []),
    "laying": (LAYING.named(*NAMES), []),
    "open draft": (PLAYING.up_to(13), [3]),
    "closed draft": (LAYING, [3, "d5", 23]),
    "refusal": (PLAYING, ["d5", "d4"]),
    "freed band": (ONE_FREED.named(*NAMES), []),
    "any symbol": (STUCK, []),
    "won": (reference_game("move wins for the opponent").named(*NAMES), []),
}


@pytest.mark.parametrize("screen", SCREENS, ids=lambda screen: "{}x{}".format(*screen))
def test_nothing_scrolls_overlaps_or_is_clipped(board, screen):
    board.page.emulate_media(reduced_motion="reduce")  # Only resting places count.
    board.resize(*screen)
    faults = {}
    for state, (game, taps) in STATES.items():
        board.show(game)
        for spot in taps:
            board.target(spot).press("Enter")
        faults[state] = misfits(board)
    assert {state: found for state, found in faults.items() if found} == {}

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
