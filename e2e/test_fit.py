"""The page fits every screen, whatever it has to say."""

import re

import pytest
from playwright.sync_api import expect

from force_page.ui.controls import paragraph
from harness.fit import SCREENS, STATES, misfits, misfits_in_play, small_text
from harness.fonts import FONTS, use_font
from harness.games import LAYING, PLAYING

PHONES = (360, 640), (640, 360)
LAPTOP = 1280, 720
TABLET = 1024, 768
USUAL = (360, 512), (390, 844), (820, 1180), (1366, 768)
LONGEST_NAME = "Wolfeschlegelsteinhausenbergerdorff the Elder of Connecticut"
SMALLEST_BOARD = {(360, 512): 292, (700, 720): 430, (700, 900): 550, (760, 560): 425}
"""Where the panels cannot leave the board nine tenths of the screen's shorter side."""


def size(value):
    return "{}x{}".format(*value) if isinstance(value, tuple) else None


@pytest.mark.parametrize(
    ("font", "screen"),
    [("own", screen) for screen in SCREENS] + [("wide", PHONES[0]), ("tall", PHONES[1])],
    ids=size,
)
def test_nothing_scrolls_overlaps_or_is_clipped(board, font, screen):
    if font in FONTS:
        use_font(board, font)
    board.resize(*screen)
    assert misfits_in_play(board) == {}

    box = board.page.locator("#board").bounding_box()
    assert box["width"] == pytest.approx(box["height"])
    assert box["width"] >= SMALLEST_BOARD.get(screen, 0.9 * min(screen))


def test_the_page_is_set_in_its_own_font(board):
    loaded = "[...document.fonts].filter(face => face.status == 'loaded').map(face => face.family)"
    assert "Jost" in board.page.evaluate(f"document.fonts.ready.then(() => {loaded})")
    expect(board.page.locator("#prompt h2")).to_have_css("font-family", re.compile("^Jost,"))


def test_both_prompts_fit_a_tablet_on_the_table(board, panel):
    board.resize(*TABLET)
    board.show(PLAYING)
    panel.open_sheet("table-mode")
    assert misfits_in_play(board) == {}


def test_a_move_never_breaks_at_its_hyphen(board):
    lines = board.page.locator("#prompt").evaluate(
        """(prompt, markup) => {
            const box = Object.assign(document.createElement("div"), {innerHTML: markup});
            box.style.width = "1px";
            prompt.append(box);
            const range = new Range();
            range.selectNodeContents(box.firstChild);
            const tops = new Set([...range.getClientRects()].map(line => line.top));
            const copied = box.innerText;
            box.remove();
            return [tops.size, copied];
        }""",
        paragraph("e4-b4"),
    )
    assert lines == [1, "e4-b4"]


def test_a_prompt_too_long_for_its_box_scrolls_and_stays_readable(board):
    board.show(PLAYING)
    board.restyle("#prompt { height: 24px }")
    prompt = board.page.locator("#prompt")
    expect(prompt).to_have_attribute("tabindex", "0")
    expect(prompt).to_have_css("overflow-y", "auto")
    assert (misfits(board), small_text(board.page)) == (["the prompt scrolls"], [])


def test_the_check_notices_small_text(board):
    board.show(PLAYING)
    board.restyle("#prompt h2 { font-size: 13px }")
    assert small_text(board.page) == ['"Red to move" is set at 13.0 px']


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
    board.show(LAYING.named(LONGEST_NAME, "Bo"))
    assert misfits(board) == [f'"{LONGEST_NAME}" sticks out of name']


@pytest.mark.parametrize("screen", [*PHONES, *USUAL], ids=size)
def test_the_longest_name_pushes_no_button_of_the_result_off_the_screen(board, screen):
    board.resize(*screen)
    board.show(STATES["won"][0].named(LONGEST_NAME, LONGEST_NAME))
    expect(board.page.locator("[data-do='rematch']")).to_be_visible()
    is_short = screen in (*PHONES, (360, 512))
    cut_short = {f'"{LONGEST_NAME}" sticks out of SPAN'} if is_short else set()
    assert set(misfits(board, "#console")) == cut_short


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
