"""The page fits every screen, whatever it has to say."""

import pytest

from harness.fit import SCREENS, misfits, misfits_in_play
from harness.fonts import FONTS, use_font
from harness.games import LAYING, PLAYING

PHONES = SCREENS[:2]
LAPTOP = 1280, 720


def size(value):
    return "{}x{}".format(*value) if isinstance(value, tuple) else None


@pytest.mark.parametrize(
    ("font", "screen"),
    [("wide", screen) for screen in SCREENS] + [("tall", screen) for screen in (*PHONES, LAPTOP)],
    ids=size,
)
def test_nothing_scrolls_overlaps_or_is_clipped(board, font, screen):
    use_font(board, font)
    board.resize(*screen)
    assert misfits_in_play(board) == {}

    box = board.page.locator("#board").bounding_box()
    assert box["width"] == pytest.approx(box["height"])
    assert box["width"] >= max(340, min(screen) / 2)


@pytest.mark.parametrize("screen", PHONES, ids=size)
@pytest.mark.parametrize("sheet", ["rules", "new-game"])
def test_the_sheets_fit_a_small_phone(board, panel, screen, sheet):
    board.resize(*screen)
    panel.open_sheet(sheet)
    for font in FONTS:
        use_font(board, font)
        assert misfits(board, "#sheet") == [], font


@pytest.mark.parametrize("screen", [*PHONES, LAPTOP], ids=size)
def test_a_name_keeps_its_accents_and_tails(board, screen):
    use_font(board, "tall")
    board.resize(*screen)
    board.show(PLAYING.named("Ẩn Nguyễn", "Ẳng Ngọc"))
    assert misfits(board) == []


@pytest.mark.parametrize("screen", PHONES, ids=size)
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


@pytest.mark.parametrize("turn", ["none", "180deg"])
@pytest.mark.parametrize(("name", "clipped"), [("nun", False), ("Én", True), ("gun", True)])
def test_the_check_goes_by_the_letters_and_not_by_the_space_round_them(board, turn, name, clipped):
    use_font(board, "tall")
    board.show(PLAYING.named(name, "nun"))
    board.restyle(
        f".seat {{ rotate: {turn} }} .seat .name {{ overflow: hidden; line-height: 0.85 }}"
    )
    assert misfits(board) == ([f'"{name}" sticks out of name'] if clipped else [])
